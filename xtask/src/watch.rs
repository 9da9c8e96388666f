//! Waits for source files to change.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::project;

/// One save is several events. They are over when none has come for this long.
const QUIET: Duration = Duration::from_millis(100);

pub struct Watch {
    changes: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    pub fn new(folders: &[&str]) -> Result<Self> {
        let (sender, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // A build reads the sources, which must not set off another.
            if event.is_ok_and(|event| !event.kind.is_access()) {
                let _ = sender.send(());
            }
        })?;
        for folder in folders {
            watcher.watch(&project::root().join(folder), RecursiveMode::Recursive)?;
        }
        Ok(Self { changes, _watcher: watcher })
    }

    pub fn wait(&self) -> Result<()> {
        self.changes.recv()?;
        while self.changes.recv_timeout(QUIET).is_ok() {}
        Ok(())
    }
}
