//! Seeded rounds on 5×5 that show how often Hard beats players who look only a little way ahead.

use std::collections::HashMap;

use engine::app::{App, Event};
use engine::{Analysis, Board, Cell, Game, Mark, Outcome, Size, Solver, Value};

use crate::plain::{bit, lines};

/// Who plays X. Among the moves that their rules allow, they choose at random.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Takes a win, else blocks a threat.
    Sensible,
    /// Also makes a fork, else allows none.
    TwoPlies,
}

/// Who plays O. Both play perfectly.
#[derive(Clone, Copy)]
pub enum Hard {
    /// The game's own.
    WithTraps,
    /// Only favours cells on promising lines.
    WithoutTraps,
}

/// The game is asked for its move in one position with this many seeds.
const GAME_SEEDS: usize = 4;

/// Plays rounds, and remembers what it can, since they all pass through the same few openings.
pub struct Duels {
    lines: Vec<u32>,
    solver: Solver,
    analyses: HashMap<Board, Analysis>,
    replies: HashMap<(Board, u32), Cell>,
}

impl Default for Duels {
    fn default() -> Self {
        let (analyses, replies) = Default::default();
        Self { lines: lines(Size::Five), solver: Solver::new(), analyses, replies }
    }
}

impl Duels {
    /// Whether Hard comes to a forced win, which it never lets go. It starts if `seed` is even.
    pub fn hard_wins(&mut self, hard: Hard, player: Player, seed: u32) -> bool {
        let first = if seed.is_multiple_of(2) { Mark::O } else { Mark::X };
        let (mut game, mut dice) = (Game::new(Size::Five, first), Dice(seed.into()));
        while game.board().outcome().is_none() {
            let board = game.board();
            let cell = match (board.turn(), hard) {
                (Mark::X, _) => self.players_move(player, &board, &mut dice),
                _ if self.analyse(&board).best_value() > Some(Value::Draw) => return true,
                (_, Hard::WithTraps) => self.games_move(&game, dice.below(GAME_SEEDS) as u32),
                (_, Hard::WithoutTraps) => self.promising_move(&board, &mut dice),
            };
            game.play(cell).expect("the move is legal");
        }
        assert_eq!(game.board().outcome(), Some(Outcome::Draw), "{game:?}");
        false
    }

    fn analyse(&mut self, board: &Board) -> Analysis {
        *self.analyses.entry(*board).or_insert_with(|| self.solver.analyse(board))
    }

    fn games_move(&mut self, game: &Game, seed: u32) -> Cell {
        *self.replies.entry((game.board(), seed)).or_insert_with(|| {
            let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
            let link = format!("size=5&vs=hard&first={:?}&moves={moves}", game.first());
            let mut app = App::new((), seed, 0);
            app.update(0, Event::Paste(&link));
            loop {
                if let Some(&reply) = app.view().round.game.moves().get(game.moves().len()) {
                    return reply;
                }
                app.update(app.deadline().expect("Hard has a reply to make"), Event::Tick);
            }
        })
    }

    fn promising_move(&mut self, board: &Board, dice: &mut Dice) -> Cell {
        let analysis = self.analyse(board);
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

fn sides(board: &Board) -> [u32; 2] {
    [Mark::X, Mark::O].map(|mark| board.marks(mark).map(bit).sum())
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
