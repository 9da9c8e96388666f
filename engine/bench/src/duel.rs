//! Seeded rounds on 5×5 that show how often Hard beats players who look only a little way ahead.

use std::collections::HashMap;

use engine::app::{App, Event};
use engine::{Analysis, Board, Cell, Mark, Outcome, Size, Solver};

use crate::plain::{bit, lines};

/// Who plays X. Among the moves that their rules allow, they choose at random.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Takes a win, else blocks a threat.
    Sensible,
    /// Also makes a fork, else allows none.
    TwoPlies,
}

/// The rounds that Hard plays as O. It starts those with an even seed.
pub struct Duels {
    lines: Vec<u32>,
    solver: Solver,
    /// Every round passes through the same few openings.
    analyses: HashMap<Board, Analysis>,
}

impl Default for Duels {
    fn default() -> Self {
        Self { lines: lines(Size::Five), solver: Solver::new(), analyses: HashMap::new() }
    }
}

impl Duels {
    /// Whether the game's own Hard wins.
    pub fn hard_wins(&self, player: Player, seed: u32) -> bool {
        let (mut app, mut dice, mut now) = (App::new((), seed, 0), Dice(seed.into()), 0);
        app.update(now, Event::Paste(&format!("size=5&vs=hard&first={:?}", first(seed))));
        loop {
            let board = app.view().round.game.board();
            if let Some(outcome) = board.outcome() {
                return is_hards_win(outcome);
            } else if board.turn() == Mark::X {
                app.update(now, Event::Press(self.players_move(player, &board, &mut dice)));
            } else {
                now = app.deadline().expect("Hard has a reply to make");
                app.update(now, Event::Tick);
            }
        }
    }

    /// Whether perfect play wins when it sets no traps, and only favours cells on promising lines.
    pub fn wins_without_traps(&mut self, player: Player, seed: u32) -> bool {
        let (mut board, mut dice) = (Board::new(Size::Five, first(seed)), Dice(seed.into()));
        loop {
            let cell = match (board.outcome(), board.turn()) {
                (Some(outcome), _) => return is_hards_win(outcome),
                (None, Mark::X) => self.players_move(player, &board, &mut dice),
                (None, Mark::O) => self.promising_move(&board, &mut dice),
            };
            board = board.play(cell).expect("the move is legal");
        }
    }

    fn promising_move(&mut self, board: &Board, dice: &mut Dice) -> Cell {
        let analysis = self.analyses.entry(*board).or_insert_with(|| self.solver.analyse(board));
        let [x, o] = sides(board);
        let worth = |cell: Cell, own: u32, other: u32| -> usize {
            let open = self.lines.iter().filter(|&line| line & bit(cell) != 0 && line & other == 0);
            open.map(|line| 1 << (line & own).count_ones()).sum()
        };
        let score =
            |&cell: &Cell| (3 * worth(cell, o, x) + 2 * worth(cell, x, o)) * (64 + dice.below(40));
        analysis.best_moves().max_by_key(score).expect("the game goes on")
    }

    fn players_move(&self, player: Player, board: &Board, dice: &mut Dice) -> Cell {
        let [x, o] = sides(board);
        let rank = |cell: Cell| {
            let (wins, blocks) = (self.threats(x, o) & bit(cell), self.threats(o, x) & bit(cell));
            let allows_fork = || {
                let mut replies = board.legal_moves() - cell.into();
                replies.any(|reply| self.is_fork(o | bit(reply), x | bit(cell)))
            };
            let foresight = match player {
                Player::Sensible => (false, false),
                Player::TwoPlies => (self.is_fork(x | bit(cell), o), !allows_fork()),
            };
            (wins != 0, blocks != 0, foresight)
        };
        let best = board.legal_moves().map(rank).max();
        let cells: Vec<Cell> =
            board.legal_moves().filter(|&cell| Some(rank(cell)) == best).collect();
        cells[dice.below(cells.len())]
    }

    /// The cells that would complete a line of `own`.
    fn threats(&self, own: u32, other: u32) -> u32 {
        let gaps = self.lines.iter().filter(|&line| line & other == 0).map(|line| line & !own);
        gaps.filter(|gap| gap.count_ones() == 1).fold(0, |all, gap| all | gap)
    }

    /// Whether `own`, who has just moved, has two threats and faces none.
    fn is_fork(&self, own: u32, other: u32) -> bool {
        self.threats(own, other).count_ones() > 1 && self.threats(other, own) == 0
    }
}

fn first(seed: u32) -> Mark {
    if seed.is_multiple_of(2) { Mark::O } else { Mark::X }
}

fn sides(board: &Board) -> [u32; 2] {
    [Mark::X, Mark::O].map(|mark| board.marks(mark).map(bit).sum())
}

fn is_hards_win(outcome: Outcome) -> bool {
    assert_ne!(outcome, Outcome::Win(Mark::X), "Hard lost");
    outcome == Outcome::Win(Mark::O)
}

/// Knuth's linear congruential generator, of which only the high bits are used.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }
}
