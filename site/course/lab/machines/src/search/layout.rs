//! Lists the open part of a tree, with each node's place on the page and what is known of it.
//!
//! No row has more than nine nodes, so any tree fits a phone's width. The moves of a *wide* node take
//! a whole row, and so only one wide node is open in each. A narrow node's moves share its own width.

use alloc::string::String;
use alloc::vec::Vec;

use engine::Game;

use super::is_wide;
use super::pruning::{Bound, Cut, Window};
use super::{Explorer, Mode, Score, after, is_within};
use crate::sketch::{move_to, point};

/// The width of the whole tree. Every number of moves divides it.
pub const WIDTH: u32 = 2_520;
/// The height of a row, in the paths of the edges.
pub const ROW: u32 = 100;

/// A position in the tree.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The moves that reach it.
    pub game: Game,
    /// The rows above it.
    pub depth: usize,
    /// Which of its parent's moves it is, from one.
    pub place: usize,
    /// How many moves its parent has.
    pub siblings: usize,
    /// Where its middle is, across [`WIDTH`].
    pub middle: u32,
    /// How much of [`WIDTH`] it may take.
    pub width: u32,
    /// Where its parent's middle is.
    pub parent_middle: u32,
    /// Whether its moves are shown, unless the game is over.
    pub is_open: Option<bool>,
    /// Its score, once that is known.
    pub score: Option<(Score, Bound)>,
    /// While the search is inside it: the best score that it has been given.
    pub best_so_far: Option<Score>,
    /// Why alpha-beta never looks at it.
    pub skipped: Option<Cut>,
    /// Once it has its score: how many positions below it were skipped.
    pub spared: u32,
    pub(super) window: Window,
}

impl Node {
    /// Adds the line from its parent to an SVG path, in which each row is [`ROW`] high.
    pub fn add_edge(&self, path: &mut String) {
        if self.depth > 0 {
            let top = ROW * self.depth as u32;
            move_to(path, self.parent_middle, top - ROW / 2);
            point(path, self.parent_middle, top - ROW / 10);
            point(path, self.middle, top - ROW / 10);
            point(path, self.middle, top + ROW / 10);
        }
    }
}

impl Explorer {
    /// The nodes to draw, each before those below it.
    pub fn nodes(&mut self) -> Vec<Node> {
        let root = self.root();
        let score = self.searcher.minimax.search(&root.board()).score;
        let top = Node {
            game: root,
            depth: 0,
            place: 1,
            siblings: 1,
            middle: WIDTH / 2,
            width: WIDTH,
            parent_middle: WIDTH / 2,
            is_open: None,
            score: self.shows_score(&root).then_some((score, Bound::Exact)),
            best_so_far: None,
            skipped: None,
            spared: 0,
            window: Window::UNBOUNDED,
        };
        let mut nodes = Vec::new();
        self.add(top, &mut nodes);
        nodes
    }

    fn add(&mut self, mut node: Node, nodes: &mut Vec<Node>) {
        let (game, board) = (node.game, node.game.board());
        node.is_open = board.outcome().is_none().then(|| self.open.contains(&game));
        let step = match self.mode() {
            Mode::Watch(step) if is_within(&step.at, &game) && node.score.is_none() => Some(step),
            _ => None,
        };
        if node.is_open != Some(true) && step.is_none() {
            return nodes.push(node);
        }
        let branches = self.searcher.branches(&board, node.window);
        let kept = |cell| step.is_some_and(|step| step.has_kept(&after(game, cell)));
        node.best_so_far = branches.iter().rfind(|branch| kept(branch.cell)).map(|it| it.best);
        nodes.push(node);
        if node.is_open != Some(true) {
            return;
        }

        let (left, room) =
            if is_wide(&game) { (0, WIDTH) } else { (node.middle - node.width / 2, node.width) };
        let width = room / branches.len().max(1) as u32;
        for (index, branch) in branches.iter().enumerate() {
            let game = after(game, branch.cell);
            let is_shown = self.shows_score(&game);
            let skipped = node.skipped.or(branch.result.err()).filter(|_| is_shown);
            let below = Node {
                game,
                depth: node.depth + 1,
                place: index + 1,
                siblings: branches.len(),
                middle: left + index as u32 * width + width / 2,
                width,
                parent_middle: node.middle,
                is_open: None,
                score: branch.result.ok().filter(|_| is_shown && skipped.is_none()),
                best_so_far: None,
                skipped,
                spared: branch.spared,
                window: branch.window,
            };
            self.add(below, nodes);
        }
    }
}
