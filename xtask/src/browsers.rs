//! Finds the browsers and their drivers, and installs them where that needs no one's help.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail};

use crate::{command, project, toolchain};

/// A program that the tests need.
pub struct Program {
    /// The environment variable that names it, for us and for the tests.
    pub setting: &'static str,
    /// Names on `PATH`, or whole paths, in order of preference.
    pub names: &'static [&'static str],
    pub debian_package: &'static str,
    /// How to get it on macOS, then on Windows.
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
    elsewhere: ["brew install --cask google-chrome", "winget install Google.Chrome"],
};

const CHROMEDRIVER: Program = Program {
    setting: "CHROMEDRIVER",
    names: &["chromedriver"],
    debian_package: "chromium-driver",
    elsewhere: ["brew install --cask chromedriver", "winget install Chromium.ChromeDriver"],
};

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
            let mut install = command::new("apt-get", "install -qq --yes");
            command::run(install.arg(debian_package).env("DEBIAN_FRONTEND", "noninteractive"))?;
        }
        let Some(path) = self.find() else {
            let advice = match env::consts::OS {
                "macos" => format!("`{mac}`"),
                "windows" => format!("`{windows}`"),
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
