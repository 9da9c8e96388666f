//! Waits for source files to change.

use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::live::{self, Running};

/// One save is several events. They are over when none has come for this long.
const QUIET: Duration = Duration::from_millis(100);

pub struct Watch {
    changes: Receiver<()>,
    _watcher: Child,
}

impl Watch {
    pub fn new(folders: &[&str]) -> Result<Self> {
        let Running { process, mut later_lines, .. } = live::start("watcher", folders)?;
        let (sender, changes) = mpsc::channel();
        thread::spawn(move || later_lines.try_for_each(|_| sender.send(())));
        Ok(Self { changes, _watcher: process })
    }

    pub fn wait(&self) -> Result<()> {
        self.changes.recv().context("the watcher has stopped")?;
        while self.changes.recv_timeout(QUIET).is_ok() {}
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project;

    #[test]
    fn a_new_file_is_a_change() {
        let folder = project::empty_scratch("watch-test").unwrap();
        let watch = Watch::new(&[folder.to_str().unwrap()]).unwrap();
        std::fs::write(folder.join("new"), "text").unwrap();
        watch.changes.recv_timeout(Duration::from_secs(30)).unwrap();
    }
}
