//! Watches the folders that its arguments name, until its input closes.
//!
//! It prints a line when it is ready, and another for each change.

use std::path::Path;
use std::{env, io};

use notify::{Event, RecursiveMode, Watcher};

fn main() -> anyhow::Result<()> {
    let mut watcher = notify::recommended_watcher(|event: notify::Result<Event>| {
        // A build reads the sources, which must not set off another.
        if event.is_ok_and(|event| !event.kind.is_access()) {
            println!("changed");
        }
    })?;
    for folder in env::args_os().skip(1) {
        watcher.watch(Path::new(&folder), RecursiveMode::Recursive)?;
    }
    println!("ready");
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}
