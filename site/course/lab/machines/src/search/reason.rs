//! Finds the two nodes that show why alpha-beta skips.

use engine::Game;

use super::{Bound, Cut, Explorer, Line, Mode, Node, Step, after, before, is_within};

/// A skip, and its evidence in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The scores that were compared.
    pub cut: Cut,
    /// The move by which the other player already gets [`Cut::elsewhere`].
    pub known: Game,
    /// The reply that scores [`Cut::found`].
    pub reply: Game,
}

impl Explorer {
    /// Why the selected node is skipped, or why its remaining moves are being skipped in this step.
    pub fn reason(&self, nodes: &[Node]) -> Option<Reason> {
        let selected = self.selected();
        let is_skipping = self.mode() == Mode::Watch(Step { at: selected, line: Line::Skip });
        // The topmost skipped node on the way to it, or else its own last move.
        let skipped = || nodes.iter().filter(|node| node.skipped.is_some());
        let first = skipped().find(|node| is_within(&selected, &node.game));
        let first = first.or(skipped().find(|it| is_skipping && before(it.game) == selected))?;
        let (cut, at) = (first.skipped?, before(first.game));
        let known = nodes.iter().rfind(|node| {
            let chooser = before(node.game);
            node.depth > 0
                && node.score == Some((cut.elsewhere, Bound::Exact))
                && chooser.board().turn() != cut.mover
                && is_within(&at, &chooser)
                && Step::enter(at).has_passed(&node.game)
        })?;
        Some(Reason { cut, known: known.game, reply: after(at, cut.reply) })
    }
}
