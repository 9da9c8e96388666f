//! Finds a program that the tests need, and installs it where that takes no one's help.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::command;

pub struct Program {
    /// The environment variable that names it, for us and for the tests.
    pub setting: &'static str,
    /// Names on `PATH`, or whole paths, in order of preference.
    pub names: &'static [&'static str],
    pub debian_package: &'static str,
    /// What to run to get it on macOS, then on Windows.
    pub elsewhere: [&'static str; 2],
}

impl Program {
    pub fn require(&self) -> Result<PathBuf> {
        let Self { setting, debian_package, elsewhere: [mac, windows], .. } = self;
        if let Some(chosen) = env::var_os(setting) {
            return which::which(&chosen)
                .or_else(|_| bail!("{setting} is set to {chosen:?}, which is not a program"));
        }
        if self.find().is_none() {
            install_on_debian(debian_package)?;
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

/// Does nothing on another system, or without root.
pub fn install_on_debian(package: &str) -> Result<()> {
    if Path::new("/etc/debian_version").exists() && is_root() {
        println!("Installing {package}");
        command::run(&mut command::new("apt-get", "update -qq"))?;
        let mut install = command::new("apt-get", &format!("install -qq --yes {package}"));
        command::run(install.env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    Ok(())
}

fn is_root() -> bool {
    command::output(&mut command::new("id", "-u")).is_ok_and(|id| id == "0")
}
