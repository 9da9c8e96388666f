//! Finds the browsers and their drivers, and installs them where that needs no one's help.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::{command, project, toolchain};

/// A program that the tests need.
pub struct Program {
    /// The environment variable that names it, for us and for the tests.
    pub setting: &'static str,
    /// Names on `PATH`, or whole paths, in order of preference.
    pub names: &'static [&'static str],
    pub debian_package: &'static str,
    /// What to run to get it on macOS, then on Windows.
    pub elsewhere: [&'static str; 2],
}

const CHROMIUM: Program = Program {
    setting: "CHROMIUM",
    names: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    debian_package: "chromium",
    elsewhere: ["`brew install --cask google-chrome`", "`winget install Google.Chrome`"],
};

const CHROMEDRIVER: Program = Program {
    setting: "CHROMEDRIVER",
    names: &["chromedriver"],
    debian_package: "chromium-driver",
    elsewhere: ["`brew install --cask chromedriver`", "`winget install Chromium.ChromeDriver`"],
};

const FIREFOX: Program = Program {
    setting: "FIREFOX",
    names: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    debian_package: "firefox-esr",
    elsewhere: ["`brew install --cask firefox`", "`winget install Mozilla.Firefox`"],
};

const LINUX_ONLY: [&str; 2] = ["the audit on Linux, which WebKitGTK needs"; 2];

const WEBKIT_DRIVER: Program = Program {
    setting: "WEBKIT_DRIVER",
    names: &["WebKitWebDriver"],
    debian_package: "webkit2gtk-driver",
    elsewhere: LINUX_ONLY,
};

const XVFB_RUN: Program = Program {
    setting: "XVFB_RUN",
    names: &["xvfb-run"],
    debian_package: "xvfb xauth",
    elsewhere: LINUX_ONLY,
};

const GECKODRIVER_VERSION: &str = "0.37.1";

impl Program {
    pub fn require(&self) -> Result<PathBuf> {
        let Self { setting, debian_package, elsewhere: [mac, windows], .. } = self;
        if let Some(chosen) = env::var_os(setting) {
            return which::which(&chosen)
                .or_else(|_| bail!("{setting} is set to {chosen:?}, which is not a program"));
        }
        if self.find().is_none() && Path::new("/etc/debian_version").exists() && is_root() {
            println!("Installing {debian_package}");
            command::run(&mut command::new("apt-get", "update -qq"))?;
            let mut install =
                command::new("apt-get", &format!("install -qq --yes {debian_package}"));
            command::run(install.env("DEBIAN_FRONTEND", "noninteractive"))?;
        }
        let Some(path) = self.find() else {
            let advice = match env::consts::OS {
                "macos" => mac.to_string(),
                "windows" => windows.to_string(),
                _ => format!("`sudo apt-get install {debian_package}` or your system's like"),
            };
            bail!("{debian_package} is missing. Run {advice}, or set {setting} to its path.");
        };
        Ok(path)
    }

    fn find(&self) -> Option<PathBuf> {
        self.names.iter().find_map(|name| which::which(name).ok())
    }
}

fn is_root() -> bool {
    command::output(&mut command::new("id", "-u")).is_ok_and(|id| id == "0")
}

/// A cargo command for the end-to-end tests, told where Chromium is.
pub fn in_chromium(arguments: &str) -> Result<Command> {
    let mut cargo = command::cargo(arguments);
    for program in [CHROMIUM, CHROMEDRIVER] {
        cargo.env(program.setting, program.require()?);
    }
    Ok(cargo)
}

/// The same for Firefox.
pub fn in_firefox(arguments: &str) -> Result<Command> {
    let mut cargo = command::cargo(arguments);
    cargo.env("TEST_BROWSER", "firefox").env(FIREFOX.setting, FIREFOX.require()?);
    cargo.env("GECKODRIVER", geckodriver()?);
    Ok(cargo)
}

/// Debian has no geckodriver, so a missing one is put under `target/`.
fn geckodriver() -> Result<PathBuf> {
    let prefix = project::scratch("geckodriver");
    let folders = env::join_paths([toolchain::conda_bin(&prefix), prefix.join("bin")])?;
    let installed = || which::which_in("geckodriver", Some(&folders), &prefix);
    let chosen = env::var_os("GECKODRIVER").unwrap_or("geckodriver".into());
    if let Ok(path) = which::which(chosen).or_else(|_| installed()) {
        return Ok(path);
    }
    if which::which("micromamba").is_ok() {
        toolchain::conda_install(&prefix, &format!("geckodriver={GECKODRIVER_VERSION}"))?;
    } else {
        let install = format!("install --locked geckodriver@{GECKODRIVER_VERSION} --root");
        command::run(command::cargo(&install).arg(&prefix))?;
    }
    installed().context("geckodriver is missing: set GECKODRIVER to its path")
}

/// The same for WebKitGTK, which has no headless mode and so is given a virtual screen.
pub fn in_webkit(arguments: &str) -> Result<Command> {
    let cargo = command::cargo(arguments);
    let mut wrapped = command::new(XVFB_RUN.require()?, "--auto-servernum");
    wrapped
        .arg("--server-args=-screen 0 1400x1200x24")
        .arg(cargo.get_program())
        .args(cargo.get_args());
    wrapped.env("TEST_BROWSER", "webkit").env(WEBKIT_DRIVER.setting, WEBKIT_DRIVER.require()?);
    Ok(wrapped)
}

/// A cargo command whose wasm test binaries run in Chromium.
pub fn wasm_in_chromium(arguments: &str) -> Result<Command> {
    let target = project::root().join("target");
    command::run(command::cargo("build --package wasm-test-runner --target-dir").arg(&target))?;
    let runner = target.join(format!("debug/wasm-test-runner{}", env::consts::EXE_SUFFIX));

    let capabilities = project::scratch("webdriver.json");
    let options = serde_json::json!({ "goog:chromeOptions": {
        "binary": CHROMIUM.require()?,
        "args": ["--disable-background-networking", "--disable-component-update"],
    }});
    fs::write(&capabilities, options.to_string())?;

    let mut cargo = toolchain::wasm_cargo(arguments)?;
    // As an array, so that the path may contain spaces.
    let runner = format!("target.{}.runner={}", toolchain::WASM, serde_json::json!([runner]));
    cargo
        .args(["--config", &runner])
        .env(CHROMEDRIVER.setting, CHROMEDRIVER.require()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "900")
        .env("WASM_BINDGEN_USE_BROWSER", "1");
    Ok(cargo)
}
