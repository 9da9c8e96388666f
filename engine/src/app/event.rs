//! What goes into the state machine, and what it has to say in return.

use super::problem::Problem;
use super::settings::FirstMove;
use crate::ai::{Level, Style};
use crate::{Cell, Mark};

/// Something that the player, the clock or another tab did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    /// The deadline has come. One sent early does no harm.
    Tick,
    /// Whether the board is now out of sight: hidden, or behind a dialog.
    Away(bool),
    /// The date is now this many days after 1 January 1970, by the player's own calendar. It
    /// shows from the next event on.
    Date(u32),
    /// Another tab wrote to the store.
    StoreChanged,
    /// A key or press that means nothing else. It shows that the player is back at the controls.
    OtherInput,
    /// A cell was pressed.
    Press(Cell),
    /// New Game, Play Again, Back to my game, or Back from a shown line.
    MainButton,
    /// Go back to the human's previous turn, or to the round just abandoned.
    Undo,
    /// Replay what Undo took back.
    Redo,
    /// Point out a best move.
    Hint,
    /// Switch the coach on or off.
    ToggleCoach,
    /// Lay on the board the forced win that the coach has claimed.
    ShowMe,
    /// Review the finished round on the board.
    Review,
    /// Review this round of the history, counting from zero at the newest.
    ReviewEntry(usize),
    /// In a review or a shown line, show the position after this many moves.
    StepTo(usize),
    /// In either, step forward or back.
    StepBy(i8),
    /// In a review, take back the mistake on show and look for a better move.
    Retry,
    /// In a review, go back to before the mistake and ring the better move.
    ShowAnswer,
    /// Open a puzzle on the step of the ladder that the player has reached.
    Puzzles,
    /// Leave a puzzle for another like it.
    NextPuzzle,
    /// Open a puzzle on the step below.
    Easier,
    /// Open a puzzle on the step above.
    Harder,
    /// Open today's puzzle, or go back from it to the ladder.
    Daily,
    /// Share the result of a daily or a set. The front end passes on what Share offers.
    ShareResult,
    /// In a puzzle, take back a wrong move.
    TryAgain,
    /// Start a game with a friend by link, from an empty board between two players.
    PlayByLink,
    /// The same from Share, whatever is on the board.
    PlayByLinkInShare,
    /// Send the link of such a game to the friend. The front end passes on what Share offers.
    SendMove,
    /// After such a game, start another in which the other side moves first.
    Rematch,
    /// Switch whether a shared link sets its position as a puzzle.
    ToggleShareAsPuzzle,
    /// On the ladder, switch whether a shared link opens a set of the same step.
    ToggleShareAsSet,
    /// The page's address has this fragment, which may be a link. An empty one ends practice.
    Address(&'a str),
    /// The browser has come to an entry of its history that holds this record: by Back, by Forward
    /// or by a reload. See [`Navigation`](super::Navigation).
    Revisit(&'a str),
    /// Keep only what a reload would: the page has loaded, or is back from the browser's cache.
    /// It shows from the next event on.
    Reload,
    /// Open this link, or just its code. Here and in an address, the front end has put the text in
    /// lower case, and undone its percent codes and full-width forms.
    Paste(&'a str),
    /// Play the AI at this level.
    Level(Level),
    /// Switch between the AI and a friend.
    ToggleTwoPlayer,
    /// Switch to the other board.
    ToggleSize,
    /// Choose who starts each round.
    FirstMove(FirstMove),
    /// Choose the human's mark against the AI.
    YouPlay(Mark),
    /// Choose how Easy and Medium play.
    Style(Style),
    /// Choose a theme, named in up to 16 lower-case letters. Themes are the front end's affair.
    Theme(&'a str),
    /// Switch sound off or on.
    ToggleMute,
    /// Switch the timer off or on.
    ToggleTimer,
    /// After a round lost on time, switch the timer off and play its position on as practice.
    TurnTimerOff,
    /// Zero the tally on show. If that has just been done, bring it back.
    ResetOrRestoreScores,
    /// Empty the history. If that has just been done, bring it back.
    ClearOrRestoreHistory,
    /// Remove all that is saved, and start afresh.
    Erase,
    /// The player has read the [`Problem`] on show.
    DismissProblem,
    /// Read the board aloud. The clock waits until the next input.
    ReadBoard,
    /// Say the last move again. The clock waits likewise.
    RepeatLastMove,
}

/// Something to sound or say. The details are in the [`View`](super::View) that follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// A mark was placed.
    Moved(Mark, Cell),
    /// A taken cell was pressed.
    Taken(Cell),
    /// The round ended.
    Ended,
    /// A round began.
    Started,
    /// Moves were taken back.
    Undone,
    /// An abandoned round came back.
    Restored,
    /// The scores or the history were cleared.
    Cleared,
    /// They came back.
    Recovered,
    /// A practice round now covers the real one.
    PracticeBegan,
    /// The real round is on the board again.
    PracticeEnded,
    /// A line of best play has been laid on the board.
    LineShown,
    /// A review or a shown line moved to another step.
    Stepped,
    /// The coach has something new to say.
    Advice,
    /// The clock is about to run out.
    TimeShort,
    /// The player asked to hear the board.
    Board,
    /// The player asked to hear the last move.
    LastMove,
    /// Something went wrong.
    Problem(Problem),
}
