//! The browsers and their drivers, and the cargo commands that run tests in each.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::program::{Program, install_on_debian};
use crate::{command, fonts, project, toolchain};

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

/// Chromium without its window, tabs and menus, in which the browser tests take a third less time.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

const CHROMEDRIVER: Program = Program {
    setting: "CHROMEDRIVER",
    names: &["chromedriver"],
    debian_package: "chromium-driver",
    elsewhere: [
        "`npx @puppeteer/browsers install chromedriver@stable` and put what it prints on PATH",
        "`winget install Chromium.ChromeDriver`",
    ],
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

/// It has WebKit print, which the driver cannot.
const GJS: Program = Program {
    setting: "GJS",
    names: &["gjs"],
    debian_package: "gjs gir1.2-webkit2-4.1",
    elsewhere: LINUX_ONLY,
};

const XVFB_RUN: Program = Program {
    setting: "XVFB_RUN",
    names: &["xvfb-run"],
    debian_package: "xvfb xauth",
    elsewhere: LINUX_ONLY,
};

const GECKODRIVER_VERSION: &str = "0.37.1";

/// Long enough for the benchmark on a slow machine.
const WASM_TEST_SECONDS: u32 = 900;

/// A cargo command for the end-to-end tests, told where Chromium is.
pub fn in_chromium(arguments: &str) -> Result<Command> {
    let mut cargo = in_whole_chromium(arguments)?;
    cargo.env(CHROMIUM.setting, quickest_chromium()?);
    Ok(cargo)
}

/// The same in the browser as people have it, for what is timed.
pub fn in_whole_chromium(arguments: &str) -> Result<Command> {
    fonts::install()?;
    let mut cargo = command::cargo(arguments);
    for program in [CHROMIUM, CHROMEDRIVER] {
        cargo.env(program.setting, program.require()?);
    }
    Ok(cargo)
}

fn quickest_chromium() -> Result<PathBuf> {
    if env::var_os(CHROMIUM.setting).is_some() {
        return CHROMIUM.require();
    }
    if which::which(HEADLESS_SHELL).is_err() {
        // Ubuntu has no such package, and the whole browser does as well.
        let _ = install_on_debian(HEADLESS_SHELL);
    }
    which::which(HEADLESS_SHELL).or_else(|_| CHROMIUM.require())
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
    wrapped.env(GJS.setting, GJS.require()?);
    // Windows on one screen would take the focus from each other.
    wrapped.env("RUST_TEST_THREADS", "1");
    Ok(wrapped)
}

/// A cargo command whose wasm test binaries run in Chromium.
pub fn wasm_in_chromium(arguments: &str) -> Result<Command> {
    let target = project::root().join("target");
    command::run(command::cargo("build --package wasm-test-runner --target-dir").arg(&target))?;
    let runner = target.join(format!("debug/wasm-test-runner{}", env::consts::EXE_SUFFIX));

    // The runner kills its driver, which would leave a new temporary profile behind every time.
    let profile = project::scratch("wasm-test-profile");
    project::remove_folder(&profile)?;
    let profile = format!("--user-data-dir={}", profile.display());
    let capabilities = project::scratch("webdriver.json");
    let options = serde_json::json!({
        "goog:chromeOptions": {
            "binary": CHROMIUM.require()?,
            "args": ["--disable-background-networking", "--disable-component-update", profile],
        },
        // The runner reads the output by a script, which waits for as long as a test holds the page.
        "timeouts": { "script": WASM_TEST_SECONDS * 1_000 },
    });
    fs::write(&capabilities, options.to_string())?;

    let mut cargo = toolchain::wasm_cargo(arguments)?;
    // As an array, so that the path may contain spaces.
    let runner = format!("target.{}.runner={}", toolchain::WASM, serde_json::json!([runner]));
    cargo
        .args(["--config", &runner])
        .env(CHROMEDRIVER.setting, CHROMEDRIVER.require()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_TEST_TIMEOUT", WASM_TEST_SECONDS.to_string())
        .env("WASM_BINDGEN_USE_BROWSER", "1");
    Ok(cargo)
}
