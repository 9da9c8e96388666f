//! The tree as the pupil has it: what is open, what is selected, and how far the scoring has got.

use alloc::vec::Vec;

use engine::{Board, Game};

use super::pruning::{Searcher, Window};
use super::{Line, Score, Step, after, before, is_wide, is_within};
use crate::minimax::moves;

/// With this many moves left or fewer, the whole tree is open from the start.
const ALL_FITS: usize = 3;

/// Who gives the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The pupil.
    Score,
    /// The program, which is at this step.
    Watch(Step),
}

/// What the pupil is told of a score that they gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is the position's score.
    Right,
    /// It is not.
    Wrong,
}

/// A key's move in the tree, as in any ARIA tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the node that is listed before.
    Previous,
    /// To the node that is listed after.
    Next,
    /// Opens the node, or goes to its first move.
    In,
    /// Closes the node, or goes to its parent.
    Out,
    /// To the top.
    First,
    /// To the node that is listed last.
    Last,
}

/// The tree below one position.
pub struct Explorer {
    root: Game,
    selected: Game,
    mode: Mode,
    /// The positions that the pupil has scored rightly.
    scored: Vec<Board>,
    pub(super) open: Vec<Game>,
    pub(super) searcher: Searcher,
}

impl Explorer {
    /// The tree below `root`, for the pupil to score.
    pub fn new(root: Game) -> Self {
        let searcher = Searcher::new();
        let (scored, open) = (Vec::new(), Vec::new());
        let mut explorer = Self { root, selected: root, mode: Mode::Score, scored, open, searcher };
        explorer.start_from(root);
        explorer
    }

    /// Goes to another tree. The program, if it is being watched, shows its result there.
    pub fn start_from(&mut self, root: Game) {
        self.root = root;
        self.open.clear();
        self.scored.clear();
        self.open_from(root);
        if self.mode == Mode::Score { self.score_by_hand() } else { self.finish() }
    }

    fn open_from(&mut self, node: Game) {
        self.open.push(node);
        let cells = node.board().legal_moves();
        if cells.len() <= ALL_FITS {
            cells.for_each(|cell| self.open_from(after(node, cell)));
        }
    }

    /// The position at the top.
    pub fn root(&self) -> Game {
        self.root
    }

    /// The node that the page speaks of.
    pub fn selected(&self) -> Game {
        self.selected
    }

    /// Who gives the scores.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether alpha-beta is on.
    pub fn prunes(&self) -> bool {
        self.searcher.prunes
    }

    /// How many positions minimax visits, and how many alpha-beta does.
    pub fn visits(&mut self) -> [u32; 2] {
        let board = self.root.board();
        let plain = self.searcher.minimax.search(&board);
        [plain.visits, self.searcher.alpha_beta(&board, Window::UNBOUNDED).visits]
    }

    /// Whether a node's score is known, or it is known to be skipped.
    pub fn shows_score(&self, node: &Game) -> bool {
        match self.mode {
            Mode::Score => node.board().outcome().is_some() || self.scored.contains(&node.board()),
            Mode::Watch(step) => step.has_passed(node),
        }
    }

    /// Whether every move of a node shows its score.
    pub fn is_ready(&self, node: &Game) -> bool {
        moves(&node.board()).all(|(cell, _)| self.shows_score(&after(*node, cell)))
    }

    /// Selects a node and opens it. A second press closes it.
    pub fn press(&mut self, node: Game) {
        if node == self.selected && self.open.contains(&node) {
            self.close(node);
        } else {
            self.show(node);
        }
    }

    /// Selects a node that is drawn, and changes nothing else.
    pub fn select(&mut self, node: Game) {
        self.selected = node;
    }

    /// Moves the selection.
    pub fn go(&mut self, direction: Direction) {
        let (nodes, node) = (self.nodes(), self.selected);
        let index = nodes.iter().position(|other| other.game == node).unwrap_or(0);
        let is_open = nodes.get(index).and_then(|node| node.is_open);
        let index = match (direction, is_open) {
            (Direction::In, Some(false)) => return self.show(node),
            (Direction::Out, Some(true)) => return self.close(node),
            (Direction::Out, _) if node != self.root => return self.select(before(node)),
            (Direction::In, None) | (Direction::Out, _) => index,
            (Direction::In | Direction::Next, _) => index + 1,
            (Direction::Previous, _) => index.saturating_sub(1),
            (Direction::First, _) => 0,
            (Direction::Last, _) => nodes.len() - 1,
        };
        self.selected = nodes.get(index).map_or(node, |node| node.game);
    }

    /// Selects a node, and opens it and all above it.
    fn show(&mut self, node: Game) {
        if node != self.root {
            self.show(before(node));
        }
        if is_wide(&node) {
            self.open.retain(|other| is_within(&node, other) || is_within(other, &node));
        }
        if !self.open.contains(&node) {
            self.open.push(node);
        }
        self.selected = node;
    }

    fn close(&mut self, node: Game) {
        self.open.retain(|other| *other != node);
    }

    /// Hands the scoring to the pupil, who skips nothing.
    pub fn score_by_hand(&mut self) {
        self.mode = Mode::Score;
        self.searcher.prunes = false;
        self.ask_next(self.root);
    }

    /// Judges the pupil's score for the selected node, unless it needs none.
    pub fn answer(&mut self, score: Score) -> Option<Answer> {
        let node = self.selected;
        if self.mode != Mode::Score || self.shows_score(&node) {
            return None;
        }
        if score != self.searcher.minimax.search(&node.board()).score {
            return Some(Answer::Wrong);
        }
        self.scored.push(node.board());
        self.ask_next(if node == self.root { node } else { before(node) });
        Some(Answer::Right)
    }

    /// Selects the first drawn node that can now be scored from those below it, or else `otherwise`.
    fn ask_next(&mut self, otherwise: Game) {
        let mut games = self.nodes().into_iter().map(|node| node.game);
        let next = games.find(|game| !self.shows_score(game) && self.is_ready(game));
        self.show(next.filter(|_| !self.shows_score(&self.root)).unwrap_or(otherwise));
    }

    /// Starts the program from its first step.
    pub fn watch(&mut self) {
        self.take(Step::enter(self.root));
    }

    /// Runs the program to its end.
    pub fn finish(&mut self) {
        let first = Step::enter(self.root);
        self.take(if first.line == Line::Over {
            first
        } else {
            Step { line: Line::Give, ..first }
        });
    }

    /// Turns alpha-beta on or off, and runs the program to its first skip, or else to its end.
    pub fn set_pruning(&mut self, prunes: bool) {
        self.searcher.prunes = prunes;
        match self.searcher.first_cut(self.root, Window::UNBOUNDED) {
            Some(at) => self.take(Step { at, line: Line::Skip }),
            None => self.finish(),
        }
    }

    /// Takes the program's next step, or its first if it has ended.
    pub fn step(&mut self) {
        let Mode::Watch(Step { at, line }) = self.mode else { return self.watch() };
        let next = match line {
            Line::Over | Line::Give if at == self.root => Step::enter(at),
            // With only one move there is nothing to compare, and so no step for keeping the best.
            Line::Over | Line::Give if before(at).board().legal_moves().len() == 1 => {
                Step { at: before(at), line: Line::Give }
            }
            Line::Over | Line::Give => Step { at, line: Line::Keep },
            Line::Skip => Step { at, line: Line::Give },
            Line::Try => {
                Step::enter(after(at, at.board().legal_moves().first().unwrap_or_default()))
            }
            Line::Keep => self.after_keeping(at),
        };
        self.take(next);
    }

    fn after_keeping(&mut self, node: Game) -> Step {
        let parent = before(node);
        self.show(parent);
        let drawn = self.nodes().into_iter().find(|other| other.game == parent);
        let window = drawn.map_or(Window::UNBOUNDED, |parent| parent.window);
        let branches = self.searcher.branches(&parent.board(), window).into_iter();
        match branches.skip_while(|branch| Some(branch.cell) != node.last_move()).nth(1) {
            Some(next) if next.result.is_ok() => Step::enter(after(parent, next.cell)),
            Some(_) => Step { at: parent, line: Line::Skip },
            None => Step { at: parent, line: Line::Give },
        }
    }

    fn take(&mut self, step: Step) {
        self.mode = Mode::Watch(step);
        self.show(step.at);
        if step.line == Line::Keep {
            self.selected = before(step.at);
        }
    }
}
