//! What counts as help. It goes by what is on show, so no way of getting there can be missed.

use super::comment::Topic;
use super::scene::{ActivityKind, Scene};

/// Whether a move has been undone, or the scene shows anything that the solver knows.
/// `is_task_shared` says that Share is telling what the position would ask as a puzzle.
pub(super) fn is_on_show(scene: &Scene, is_task_shared: bool) -> bool {
    let round = &scene.round;
    // Values on an empty board give nothing away, so a coach left on counts from the first mark.
    let is_coached = round.coach && round.game.length() > 0;
    round.can_redo()
        || is_coached
        || is_task_shared
        || scene.topic == Topic::Hint
        || scene.activity == ActivityKind::Line
}
