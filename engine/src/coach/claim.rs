//! The things that the coach can say. Each is one sentence.
//!
//! What is said of a move is in the past tense, and so stays true whatever is played next. All else
//! is about the board on show.

use crate::{Cell, Mark};

/// A claim, and whom and where it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// Who made the move, or who is to move.
    pub mover: Mark,
    /// The move, or the cell that the claim names.
    pub cell: Cell,
    /// What is said.
    pub claim: Claim,
}

/// What a move does on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// It completes a line.
    Wins,
    /// It makes this many threats, and the opponent has none.
    Forks(u8),
    /// It takes the cell in which the opponent would have won.
    Blocks,
    /// It threatens to win in this cell.
    Threatens(Cell),
    /// The opponent could have forked in this cell, and now cannot fork at all.
    StopsFork(Cell),
    /// It lies on this many of the mover's open lines.
    Builds(u8),
    /// It lies on none of those, but on this many of the opponent's, which may be none too.
    Closes(u8),
}

/// What a remark says. Distances count the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// The move was no mistake, and did this.
    Did(Effect),
    /// The move kept the draw, and lay on this many of the mover's open lines.
    WasSafe(u8),
    /// The move kept the win, but not the quickest.
    WonSlowly,
    /// The move was quiet in a position already lost, and the opponent wins in this many.
    CouldNotSave(u8),
    /// The move turned a win into a draw.
    MissedWin,
    /// The move turned a win into a loss.
    MissedWinAndLost,
    /// The move left the opponent to win in this cell.
    MissedBlock(Cell),
    /// The move let the opponent make this many threats at once.
    AllowedFork(u8),
    /// The move let the opponent force a win in this many.
    AllowedWin(u8),
    /// The AI's reply worsened its result.
    WasMistake,
    /// The AI's reply let go of the win that the move before had allowed.
    MissedIt,
    /// In place of the move, the cell would have won in this many.
    WouldHaveWon(u8),
    /// In place of the move, the cell would have drawn.
    WouldHaveDrawn,

    /// The cell is a best move, and does this.
    Try(Effect),
    /// The cell is a best move, and sets a trap.
    TryTrap,
    /// The move that was just named sets a trap as well.
    AlsoTrap,
    /// The threat that was just named also keeps the opponent from forking in the cell.
    AlsoStopsFork,
    /// If the mover played the cell, the opponent would win in this many.
    WouldLose(u8),
    /// After the cell, only `safe` of the opponent's `replies` hold the draw.
    FewSafeReplies {
        /// How many do.
        safe: u8,
        /// How many there are.
        replies: u8,
    },
    /// The mover can force a win in this many, starting in the cell.
    CanWinFrom(u8),
    /// The mover can force a win in this many.
    CanWin(u8),
    /// The opponent can force a win in this many.
    WillLose(u8),
    /// The opponent has several threats, and the mover can block only one.
    CannotBlockAll,
    /// Only a block in the cell keeps the draw.
    MustBlock,
    /// Best play draws.
    Drawn,
    /// The board is full, with no line.
    BoardFull,
    /// The mover lost the round on time in this position.
    TimeRanOut,

    /// The board has gone back to before the move in the cell.
    InsteadOf,
    /// The board has gone on by the move in the cell, which nobody has made.
    After,
    /// The cells show their values.
    ValuesExplained,
    /// The board shows a line of best play.
    LineExplained,
    /// The player is offered the chance to better the move.
    CanYouDoBetter,
    /// The player is to find a better move than the cell.
    FindBetter,
    /// The move is what the player was asked for.
    WellFound,
    /// The player is to win in this many.
    FindWin(u8),
    /// The player is to hold the draw, where no wrong move holds out for more than this many.
    FindDraw(u8),
    /// The move still wins, but not in the number that was set.
    TooSlow,
    /// The mover can hold the draw with the cell.
    CanDraw,
}
