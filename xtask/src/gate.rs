//! Runs named steps, and adds up what passed and failed.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::command;

#[derive(Default)]
pub struct Gate {
    passed: u32,
    failed: u32,
    failed_steps: Vec<String>,
}

impl Gate {
    /// A step that counts as one check. Returns whether it passed.
    pub fn check(&mut self, name: &str, step: impl FnOnce() -> Result<()>) -> bool {
        self.step(name, |gate| step().map(|()| gate.passed += 1))
    }

    /// A step that counts each test it runs, and fails if there are none.
    pub fn tests(&mut self, name: &str, command: impl FnOnce() -> Result<Command>) -> bool {
        self.step(name, |gate| {
            let mut command = command()?;
            let described = command::describe(&command);
            let spawned = command.stdout(Stdio::piped()).spawn();
            let mut child = spawned.with_context(|| format!("cannot start {described}"))?;
            let before = gate.passed;
            for line in BufReader::new(child.stdout.take().context("no output")?).split(b'\n') {
                let line = String::from_utf8_lossy(&line?).into_owned();
                println!("{line}");
                if let Some((passed, failed)) = test_counts(&line) {
                    gate.passed += passed;
                    gate.failed += failed;
                }
            }
            ensure!(child.wait()?.success(), "{described} failed");
            ensure!(gate.passed > before, "{described} ran no test");
            Ok(())
        })
    }

    fn step(&mut self, name: &str, step: impl FnOnce(&mut Self) -> Result<()>) -> bool {
        println!("\n== {name}");
        let (started, failed_before) = (Instant::now(), self.failed);
        let result = step(self);
        match &result {
            Ok(()) => println!("== {name}: ok in {:.1} s", started.elapsed().as_secs_f32()),
            Err(error) => {
                println!("== {name}: FAILED: {error:#}");
                self.failed = self.failed.max(failed_before + 1);
                self.failed_steps.push(name.to_owned());
            }
        }
        result.is_ok()
    }

    pub fn finish(self) -> Result<()> {
        println!("\n{} passed, {} failed", self.passed, self.failed);
        ensure!(self.failed == 0, "failed: {}", self.failed_steps.join("; "));
        Ok(())
    }
}

/// Reads `test result: ok. 3 passed; 0 failed; …`.
fn test_counts(line: &str) -> Option<(u32, u32)> {
    let mut numbers = line.strip_prefix("test result:")?.split(' ').flat_map(str::parse);
    Some((numbers.next()?, numbers.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_come_from_result_lines_only() {
        assert_eq!(
            test_counts("test result: FAILED. 12 passed; 3 failed; 0 ignored"),
            Some((12, 3))
        );
        assert_eq!(test_counts("test plays 3 by 3 ... ok"), None);
    }

    #[test]
    fn a_step_that_runs_no_test_fails_the_gate() {
        let mut gate = Gate::default();
        assert!(gate.check("fine", || Ok(())));
        assert!(!gate.tests("silent", || Ok(command::cargo("--version"))));
        assert_eq!((gate.passed, gate.failed), (1, 1));
        assert_eq!(gate.finish().unwrap_err().to_string(), "failed: silent");
    }
}
