//! Which move to try next, and which need no trying once it has failed.

use super::question::Question;
use crate::rules::{Lines, Prospects};
use crate::{Cell, Cells};

/// What a line through a cell adds to its score: any live line, more if it lacks at most three
/// marks, and more again if at most two. Tuned for the fewest nodes on the hardest openings.
struct Weights([usize; 3]);

/// For the attacker's lines, then the defender's.
const ATTACKING: [Weights; 2] = [Weights([4, 6, 12]), Weights([2, 2, 4])];
/// The defender's own threats come first: each leaves the attacker a single reply to examine.
const DEFENDING: [Weights; 2] = [Weights([3, 4, 4]), Weights([2, 4, 37])];

impl Weights {
    #[inline(always)]
    fn score(&self, side: &Prospects, lines: Lines) -> usize {
        let Self([live, within_three, within_two]) = self;
        live * lines.len()
            + within_three * (side.within_three & lines).len()
            + within_two * (side.within_two & lines).len()
    }
}

/// The move of `untried` most likely to give the mover the answer they want.
#[inline(always)]
pub(super) fn most_promising(question: &Question, untried: Cells) -> Cell {
    let [attack, defence] = if question.attackers_turn { &ATTACKING } else { &DEFENDING };
    let (attackers, defenders) = question.lines_in_reach();
    let geometry = question.geometry();
    untried.best_by(
        #[inline(always)]
        |cell| {
            let lines = geometry.lines_through(cell);
            attack.score(&question.attacker, lines & attackers)
                + defence.score(&question.defender, lines & defenders)
        },
    )
}

/// The cells that could do better than `failed`: those on a line that matters and that it misses.
#[inline(always)]
pub(super) fn rivals(question: &Question, failed: Cell) -> Cells {
    let (attackers, defenders) = question.lines_in_reach();
    let geometry = question.geometry();
    geometry.cover((attackers | defenders) - geometry.lines_through(failed))
}
