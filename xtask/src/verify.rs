//! `cargo xtask verify`: everything that a change must pass.

use anyhow::Result;

use crate::gate::Gate;
use crate::{lint, test};

pub fn run(full: bool) -> Result<()> {
    let mut gate = Gate::default();
    lint::steps(&mut gate);
    test::steps(&mut gate, full);
    gate.finish()
}
