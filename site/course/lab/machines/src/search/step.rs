//! Where a search has got to: one node, and one line of the program.

use engine::Game;

use super::is_within;

/// A line of the program that the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The game is over at this node, which gives its score.
    Over,
    /// This node's moves are about to be tried.
    Try,
    /// This node's score goes to its parent, which keeps the best.
    Keep,
    /// This node's remaining moves are skipped.
    Skip,
    /// This node gives its best score.
    Give,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The node that it is at.
    pub at: Game,
    /// What it does there.
    pub line: Line,
}

impl Step {
    /// The first step at a node.
    pub(super) fn enter(at: Game) -> Self {
        Self { at, line: if at.board().outcome().is_some() { Line::Over } else { Line::Try } }
    }

    /// Whether the search is done with a node, by scoring it or by skipping it.
    pub(super) fn has_passed(&self, node: &Game) -> bool {
        let mut pairs = node.moves().iter().zip(self.at.moves());
        match pairs.find(|(own, other)| own != other) {
            Some((own, other)) => (own.row(), own.column()) < (other.row(), other.column()),
            None if *node == self.at => !matches!(self.line, Line::Try | Line::Skip),
            None => is_within(node, &self.at) && self.line != Line::Try,
        }
    }

    /// Whether a node's parent has had its score.
    pub(super) fn has_kept(&self, node: &Game) -> bool {
        self.has_passed(node) && (*node != self.at || self.line == Line::Keep)
    }
}
