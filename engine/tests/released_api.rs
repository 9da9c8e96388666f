//! The public API of version 1.0, used from outside the crate. Add to the API, but never edit this
//! file to make it compile: a program written against the release would break in the same way.

#![expect(clippy::type_complexity, reason = "each signature is spelled out in full")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::task::Poll;

use tic_tac_toe_engine::app::{
    Advice, App, Clock, Event, FirstMove, Level, LinkError, Millis, News, Note, Problem, Reason,
    Refused, Review, Round, Settings, Store, Style, Tally, Verdict, View,
};
use tic_tac_toe_engine::{
    Analysis, BadMove, Board, Cell, Cells, Game, IllegalMove, Mark, MoveFault, Outcome, Size,
    Solver, Value,
};

/// Compiles only if each type has the bounds.
macro_rules! implement {
    ($($Type:ty),+ => $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        let _: &[fn()] = &[$(check::<$Type>),+];
    }};
}

/// Compiles only if each function has the signature.
macro_rules! signatures {
    ($($function:expr => $Signature:ty;)+) => { $(let _: $Signature = $function;)+ };
}

/// Compiles only if the type has these public fields.
macro_rules! fields {
    ($Type:ty { $($field:ident: $Field:ty),+ $(,)? }) => {
        $(let _: fn($Type) -> $Field = |value| value.$field;)+
    };
}

trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

const _: () = {
    implement!(Mark, Size, Cell, Cells, Board, Outcome, Value => Plain + Copy + Debug + Eq + Hash);
    implement!(Game, IllegalMove, BadMove, MoveFault, Analysis => Plain + Copy + Debug + Eq);
    implement!(Level, Style, FirstMove, Tally, Note => Plain + Copy + Debug + Eq);
    implement!(Advice, Clock, Event<'static>, LinkError, News => Plain + Copy + Debug + PartialEq);
    implement!(Problem, Reason, Round, Verdict => Plain + Copy + Debug + PartialEq);
    implement!(Review, Settings, View => Plain + Clone + Debug + PartialEq);
    implement!(Refused => Plain + Copy + Debug);
    implement!(Solver, App<()> => Plain);
    implement!(Mark, Size, Cell, Cells, Solver, Level, Style, Tally, Round, Settings => Default);
    implement!(Board, Cell, Value => Display);
    implement!(IllegalMove, BadMove => Error);
    implement!(Value => Ord);
    implement!(Cells => Iterator<Item = Cell> + From<Cell>);
    implement!(Cells => BitOr<Output = Cells> + BitAnd<Output = Cells> + Sub<Output = Cells>);
    implement!(Problem => From<Refused>);
    implement!((), Blocked => Store);
};

const _: () = {
    signatures! {
        Mark::other => fn(Mark) -> Mark;
        Size::side => fn(Size) -> u8;
        Size::run => fn(Size) -> u8;
        Size::cells => fn(Size) -> Cells;
        Cell::new => fn(u8, u8) -> Option<Cell>;
        Cell::parse => fn(&str) -> Option<Cell>;
        Cell::column => fn(Cell) -> u8;
        Cell::row => fn(Cell) -> u8;
        Cell::name => fn(Cell) -> &'static str;
        Cells::is_empty => fn(Cells) -> bool;
        Cells::len => fn(Cells) -> usize;
        Cells::first => fn(Cells) -> Option<Cell>;
        Cells::contains => fn(Cells, Cell) -> bool;
        Board::new => fn(Size, Mark) -> Board;
        Board::size => fn(&Board) -> Size;
        Board::turn => fn(&Board) -> Mark;
        Board::marks => fn(&Board, Mark) -> Cells;
        Board::mark_at => fn(&Board, Cell) -> Option<Mark>;
        Board::legal_moves => fn(&Board) -> Cells;
        Board::outcome => fn(&Board) -> Option<Outcome>;
        Board::play => fn(&Board, Cell) -> Result<Board, IllegalMove>;
        Game::new => fn(Size, Mark) -> Game;
        Game::parse => fn(Size, Mark, &str) -> Result<Game, BadMove>;
        Game::size => fn(&Game) -> Size;
        Game::first => fn(&Game) -> Mark;
        Game::moves => fn(&Game) -> &[Cell];
        Game::board => fn(&Game) -> Board;
        Game::board_at => fn(&Game, usize) -> Board;
        Game::play => fn(&mut Game, Cell) -> Result<(), IllegalMove>;
        Game::undo => fn(&mut Game) -> Option<Cell>;
        Solver::new => fn() -> Solver;
        Solver::analyse => fn(&mut Solver, &Board) -> Analysis;
        Solver::best_move => fn(&mut Solver, &Board) -> Option<(Cell, Value)>;
        Solver::poll_analysis => fn(&mut Solver, &Board, u32) -> Poll<Analysis>;
        Solver::poll_best_move => fn(&mut Solver, &Board, u32) -> Poll<Option<(Cell, Value)>>;
        Solver::nodes => fn(&Solver) -> u64;
        Value::winners_moves => fn(Value) -> Option<u8>;
        Analysis::board => fn(&Analysis) -> &Board;
        Analysis::value => fn(&Analysis, Cell) -> Option<Value>;
        Analysis::best_value => fn(&Analysis) -> Option<Value>;
        Analysis::best_moves => fn(&Analysis) -> Cells;
        App::new => fn(Blocked, u32, u64) -> App<Blocked>;
        App::update => fn(&mut App<()>, Millis, Event<'_>) -> Vec<News>;
        App::deadline => fn(&App<()>) -> Option<Millis>;
        App::view => fn(&App<()>) -> View;
        Review::length => fn(&Review) -> usize;
        Review::turns_at => fn(&Review, usize) -> bool;
        Review::can_retry => fn(&Review) -> bool;
        Round::link => fn(&Round) -> String;
        Round::outcome => fn(&Round) -> Option<Outcome>;
        Round::is_human => fn(&Round, Mark) -> bool;
        Settings::first_move => fn(&Settings) -> FirstMove;
        Verdict::is_mistake => fn(&Verdict) -> bool;
    }
    fields!(Review { played: Round, standings: Vec<Option<Mark>>, step: usize, retrying: bool });
    fields!(Round { game: Game, level: Level, two_player: bool, coach: bool });
    fields!(Round { assisted: bool, forfeit: bool, number: u32 });
    fields!(Settings { theme: String, muted: bool, timer: bool, style: Style });
    fields!(Verdict { mover: Mark, cell: Cell, value: Value, best: Value, reason: Reason });
    fields!(Verdict { better: Option<Cell>, left_open: Option<Cell> });
    fields!(View { round: Round, takes_marks: bool, fading: bool, clock: Clock, tally: Tally });
    fields!(View { can_hint: bool, can_undo: bool, can_redo: bool, can_review: bool });
    fields!(View { values: Option<Analysis>, advice: Option<Advice>, review: Option<Review> });
    fields!(View { streak: u32, best_streak: u32, history: Vec<Round>, settings: Settings });
    fields!(View { note: Option<Note>, problem: Option<Problem> });
};

/// The functions that were released as `const`.
const _: () = {
    let board = Board::new(Size::Five, Mark::X.other());
    let (cell, cells) = (Cell::new(1, 2).unwrap(), board.marks(board.turn()));
    assert!(board.size().side() == 5 && board.size().run() == 4);
    assert!(cell.column() == 1 && cell.row() == 2 && !cells.contains(cell));
    assert!(cells.is_empty() && cells.len() == Cells::NONE.len() && cells.first().is_none());
    assert!(Value::Draw.winners_moves().is_none());
    const fn start(game: &Game) -> Board {
        Board::new(game.size(), game.first())
    }
    let _ = start;
};

/// Compiles only if these patterns cover the closed type.
macro_rules! closed {
    ($($Type:ty => $patterns:pat,)+) => {
        $(let _: fn($Type) = |value| match value { $patterns => {} };)+
    };
}

const _: () = {
    closed! {
        Mark => Mark::X | Mark::O,
        Size => Size::Three | Size::Five,
        Outcome => Outcome::Win(Mark::X | Mark::O) | Outcome::Draw,
        IllegalMove => IllegalMove::GameOver | IllegalMove::OffBoard | IllegalMove::Taken,
        MoveFault => MoveFault::Unreadable | MoveFault::Illegal { name: [_, _], why: _ },
        Value => Value::Win(0u8..) | Value::Draw | Value::Loss(0u8..),
        Level => Level::Easy | Level::Medium | Level::Hard,
        Style => Style::Mixed | Style::Fixed,
        FirstMove => FirstMove::Always(Mark::X | Mark::O) | FirstMove::Alternate,
        Reason => Reason::MissedWin | Reason::MissedBlock(_) | Reason::AllowedFork(_, _)
            | Reason::AllowedWin(_) | Reason::Wins | Reason::WinsSlowly | Reason::Forks(_)
            | Reason::Blocks | Reason::Threatens(_) | Reason::StopsFork(_) | Reason::Keeps,
    }
    signatures! {
        |number, fault| BadMove { number, fault } => fn(u8, MoveFault) -> BadMove;
        |name, why| MoveFault::Illegal { name, why } => fn([u8; 2], IllegalMove) -> MoveFault;
        |seconds, running, short| Clock { seconds, running, short } => fn(u8, bool, bool) -> Clock;
        |x, o, draws| Tally { x, o, draws } => fn(u32, u32, u32) -> Tally;
        [Reason::MissedBlock, Reason::AllowedWin] => [fn(Cell) -> Reason; 2];
        [Reason::Threatens, Reason::StopsFork] => [fn(Cell) -> Reason; 2];
        Reason::AllowedFork => fn(Cell, Cells) -> Reason;
        Reason::Forks => fn(Cells) -> Reason;
    }
};

/// The open enums may gain variants, but keep these.
const _: fn(Cell, Verdict, BadMove, &str) = |cell, verdict, bad_move, text| {
    use Event::*;
    let _ = [Tick, Away(true), StoreChanged, OtherInput, Press(cell), MainButton, Undo, Redo];
    let _ = [Hint, ToggleCoach, Event::Review, ReviewEntry(0usize), StepTo(0usize), StepBy(-1i8)];
    let _ = [Retry, ShowAnswer, Address(text), Paste(text), ToggleTwoPlayer, ToggleSize];
    let _ = [Event::Level(self::Level::Easy), Event::Style(self::Style::Mixed), Theme(text)];
    let _ = [Event::FirstMove(self::FirstMove::Alternate), ToggleMute, ToggleTimer, ResetScores];
    let _ = [ClearHistory, Erase, DismissProblem, ReadBoard, RepeatLastMove];
    let _ = [News::Moved(Mark::X, cell), News::Taken(cell), News::Ended, News::Started];
    let _ = [News::Undone, News::Restored, News::PracticeBegan, News::PracticeEnded];
    let _ = [News::Stepped, News::Advice, News::TimeShort, News::Board, News::LastMove];
    let _ = [Problem::NotSaving, Problem::NewerSave, Problem::DamagedSave].map(News::Problem);
    let _ = [LinkError::TooLong, LinkError::NoPosition].map(Problem::BadLink);
    let _ = [LinkError::BadValue { key: "", allowed: &[""] }, LinkError::BadMove(bad_move)];
    let _ = [Advice::Move(verdict), Advice::Puzzle(verdict), Advice::Solved(verdict)];
    let _ = [Advice::Hint(verdict), Advice::Retry(cell)];
    let _ = [Note::Practice, Note::NewRecord, Note::AssistedWin];
    let _ = [Note::WorthReviewing, Note::TimerCanBeTurnedOff];
};

/// A store with only the released methods.
struct Blocked;

impl Store for Blocked {
    fn read(&self, _: &str) -> Result<String, Refused> {
        Err(Refused)
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), Refused> {
        Err(Refused)
    }
}

#[test]
fn a_game_is_played_solved_and_printed() {
    let mut game = Game::parse(Size::Three, Mark::X, "a1a2b1b2").unwrap();
    let (cell, value) = Solver::new().best_move(&game.board()).unwrap();
    assert_eq!(format!("{cell} {value}"), "c1 W1");
    game.play(cell).unwrap();
    // The lines outlive the board that they came from.
    let lines = { game.board().winning_lines() };
    assert_eq!(lines.flatten().map(Cell::name).collect::<String>(), "a1b1c1");
    assert_eq!(game.play(cell), Err(IllegalMove::GameOver));
}

#[test]
fn the_defaults_and_the_order_of_values_hold() {
    assert_eq!((Mark::default(), Size::default()), (Mark::X, Size::Three));
    assert_eq!((Level::default(), Style::default()), (Level::Medium, Style::Mixed));
    assert!(
        [Value::Loss(2), Value::Loss(4), Value::Draw, Value::Win(3), Value::Win(1)].is_sorted()
    );
}

#[test]
fn an_app_plays_on_with_a_store_that_refuses() {
    let (mut app, cell) = (App::new(Blocked, 1, 0), Cell::parse("b2").unwrap());
    assert!(app.update(0, Event::Press(cell)).contains(&News::Moved(Mark::X, cell)));
    assert_eq!(app.view().problem, Some(Problem::NotSaving));
}

#[test]
fn every_link_key_and_value_is_read_and_written() {
    for link in [
        "size=3&moves=b2&first=x&vs=friend",
        "size=3&moves=b2a1&first=x&vs=easy",
        "size=5&moves=e5&first=o&vs=medium",
        "size=5&moves=c3b2d4&first=o&vs=hard&coach=1",
    ] {
        let mut app = App::new((), 1, 0);
        app.update(0, Event::Address(link));
        assert_eq!(app.view().round.link(), link);
    }
}
