//! What a card can ask of the pupil: which positions are tasks of each skill, and which moves do them.

use engine::names::Table;
use engine::{Analysis, Board, Cells, Game, Mark, Size, Solver, Value, table};

use crate::Say;

/// The values of a move that completes a line, and of one that forks.
pub(crate) const LINE: Value = Value::Win(1);
const FORK: Value = Value::Win(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Finish,
    Block,
    WinOrBlock,
    Fork,
    StopFork,
    Opening,
    Trap,
    /// On 5×5: a line, a block or a fork, made or stopped.
    Four,
    /// Any forced win, however slow.
    Win,
    /// Any move that does not lose.
    Draw,
}

/// A position with X to move, and what is wanted there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ask {
    pub game: Game,
    pub skill: Skill,
}

impl Skill {
    /// In the order of the type.
    pub const NAMES: Table<Self> = table! {
        "finish" => Self::Finish,
        "block" => Self::Block,
        "win-or-block" => Self::WinOrBlock,
        "fork" => Self::Fork,
        "stop-fork" => Self::StopFork,
        "opening" => Self::Opening,
        "trap" => Self::Trap,
        "four" => Self::Four,
        "win" => Self::Win,
        "draw" => Self::Draw,
    };

    pub fn name(self) -> &'static str {
        Self::NAMES.name_at(self as usize)
    }

    /// The sentence that sets a task of this skill.
    pub fn task(self) -> Say {
        match self {
            Self::Finish => Say::TaskFinish,
            Self::Block => Say::TaskBlock,
            Self::WinOrBlock => Say::TaskWinOrBlock,
            Self::Fork => Say::TaskFork,
            Self::StopFork => Say::TaskStopFork,
            Self::Opening => Say::TaskOpening,
            Self::Trap => Say::TaskTrap,
            Self::Four => Say::TaskFour,
            Self::Win => Say::TaskWin,
            Self::Draw => Say::TaskDraw,
        }
    }
}

impl Ask {
    /// Every move that does the task.
    pub fn right_moves(&self, solver: &mut Solver) -> Cells {
        let board = self.game.board();
        let analysis = solver.analyse(&board);
        match self.skill {
            Skill::Win => winning_moves(&analysis),
            Skill::Trap => {
                let mut is_trap = |after: Board| !tempting_replies(&after, solver).is_empty();
                let safe = analysis.best_moves();
                safe.filter(|&cell| board.play(cell).is_ok_and(&mut is_trap)).collect()
            }
            _ => analysis.best_moves(),
        }
    }

    /// Proves that the position is a task of the skill, or says why it is not.
    pub fn prove(&self, solver: &mut Solver) -> Result<(), &'static str> {
        let board = self.game.board();
        let analysis = solver.analyse(&board);
        let best = analysis.best_value().ok_or("the game is over")?;
        let right = self.right_moves(solver);
        let need = |holds: bool, complaint| if holds { Ok(()) } else { Err(complaint) };
        let is_drawn = need(best == Value::Draw, "best play is not a draw");
        let is_threatened = !board.threats(Mark::O).is_empty();
        let faces_threat = need(is_threatened, "O has no threat");
        let faces_no_threat = need(!is_threatened, "O has a threat");
        let faces_fork = need(!board.forks_of(Mark::O).is_empty(), "O has no fork to make");

        need(board.turn() == Mark::X, "it is not X's turn")?;
        need(best >= Value::Draw, "X has already lost")?;
        match self.skill {
            Skill::Finish => need(best == LINE, "X cannot finish a line").and(faces_no_threat),
            Skill::Block => faces_threat.and(is_drawn),
            Skill::WinOrBlock if best == LINE => faces_threat,
            Skill::WinOrBlock => faces_threat.and(is_drawn),
            Skill::Fork => need(best == FORK, "a fork is not X's quickest win"),
            Skill::StopFork => faces_no_threat.and(faces_fork).and(is_drawn),
            Skill::Opening => {
                let is_early = matches!(self.game.moves().len(), 1 | 3);
                need(is_early, "it is not O's first or second move that X answers")
                    .and(faces_no_threat)
                    .and(is_drawn)
            }
            Skill::Trap => is_drawn.and(need(!right.is_empty(), "X has no trap to set")),
            Skill::Four if board.size() != Size::Five => Err("the board is not 5×5"),
            Skill::Four if best == Value::Draw => faces_threat.or(faces_fork),
            Skill::Four => need(best >= FORK, "X has no line to finish and no fork")
                .and(need(right == winning_moves(&analysis), "X has a slower win too")),
            Skill::Win => need(best > Value::Draw, "X cannot force a win"),
            Skill::Draw => is_drawn,
        }?;
        need(right != board.legal_moves(), "no move is wrong")
    }
}

fn winning_moves(analysis: &Analysis) -> Cells {
    let moves = analysis.board().legal_moves();
    moves.filter(|&cell| analysis.value(cell) > Some(Value::Draw)).collect()
}

/// The replies by which O falls into a trap and loses soonest. There are none if X has a threat,
/// since that shows O where to play.
pub fn tempting_replies(board: &Board, solver: &mut Solver) -> Cells {
    let analysis = solver.analyse(board);
    let worst = board.legal_moves().filter_map(|cell| analysis.value(cell)).min();
    if worst >= Some(Value::Draw) || !board.threats(Mark::X).is_empty() {
        return Cells::NONE;
    }
    board.legal_moves().filter(|&cell| analysis.value(cell) == worst).collect()
}
