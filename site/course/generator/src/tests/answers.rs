//! Presses every cell of every ask, and holds each answer against the board.
//!
//! What is right and what is true are worked out here from the rules and the solver's values, with
//! none of the code that answers.

use std::collections::HashSet;

use engine::{Board, Cell, Cells, Game, Mark, Outcome, Size, Solver, Value};
use logic::{Ask, Card, Frame, Role, Run, Say, Skill, State, TASKS};

use super::real_course;
use crate::course::Course;

#[derive(Default)]
struct Referee {
    solver: Solver,
    presses: usize,
    heard: Vec<Say>,
}

/// The cells in which `mark` would complete a line, if it held `extra` too.
fn gaps(board: &Board, mark: Mark, extra: Cells) -> Cells {
    let (held, theirs) = (board.marks(mark) | extra, board.marks(mark.other()));
    let missing = board.size().lines().map(|line| line - held);
    missing.filter(|gap| gap.len() == 1 && (*gap & theirs).is_empty()).flatten().collect()
}

fn threats(board: &Board, mark: Mark) -> Cells {
    gaps(board, mark, Cells::NONE)
}

fn can_fork(board: &Board, mark: Mark) -> bool {
    board.legal_moves().any(|cell| gaps(board, mark, cell.into()).len() > 1)
}

impl Referee {
    fn value(&mut self, board: &Board, cell: Cell) -> Value {
        self.solver.analyse(board).value(cell).unwrap()
    }

    fn can_go_wrong(&mut self, board: &Board) -> bool {
        board.legal_moves().any(|reply| self.value(board, reply) < Value::Draw)
    }

    fn is_right(&mut self, board: &Board, skill: Skill, cell: Cell) -> bool {
        let (after, value) = (board.play(cell).unwrap(), self.value(board, cell));
        let wins = threats(board, Mark::X);
        let forks = threats(&after, Mark::X).len() > 1 && threats(&after, Mark::O).is_empty();
        match skill {
            Skill::Finish => wins.contains(cell),
            Skill::WinOrBlock if !wins.is_empty() => wins.contains(cell),
            Skill::Block | Skill::WinOrBlock => threats(board, Mark::O).contains(cell),
            Skill::Fork => forks,
            Skill::StopFork | Skill::Opening | Skill::Draw => value == Value::Draw,
            Skill::Trap => {
                let is_quiet = threats(&after, Mark::X).is_empty();
                value == Value::Draw && is_quiet && self.can_go_wrong(&after)
            }
            Skill::Win => value > Value::Draw,
            Skill::Four if self.solver.analyse(board).best_value() > Some(Value::Draw) => {
                value > Value::Draw
            }
            Skill::Four => value == Value::Draw,
        }
    }

    /// Whether a sentence is true of `frame`, which came of pressing `cell` on `before`.
    fn is_true(&mut self, say: Say, before: &Board, cell: Cell, frame: &Frame) -> bool {
        let (pressed, shown) = (before.play(cell).unwrap(), frame.board());
        let value = self.value(before, cell);
        let reply = frame.game.last_move().unwrap();
        let is_reply = shown == pressed.play(reply).unwrap_or(pressed) && shown != pressed;
        let o_blocked = is_reply && threats(&pressed, Mark::X).contains(reply);
        let o_has_fork = threats(&shown, Mark::O).len() > 1 && threats(&shown, Mark::X).is_empty();
        let ghost = frame.overlay.ghost.first().map(|ghost| self.value(before, ghost));
        match say {
            Say::Yes | Say::WellSpotted | Say::ThatsIt | Say::Great | Say::SharpEyes => true,
            Say::Brilliant | Say::NotQuite => true,
            Say::YouWon | Say::ForkWon | Say::TrapWorked => {
                shown.outcome() == Some(Outcome::Win(Mark::X))
            }
            Say::YouBlocked => threats(before, Mark::O) == cell.into(),
            Say::NoForkNow => can_fork(before, Mark::O) && !can_fork(&shown, Mark::O),
            Say::KeptBusy => value == Value::Draw && !threats(&shown, Mark::X).is_empty(),
            Say::IsSafe | Say::SafeButNoTrap | Say::SafeButNoWin => value == Value::Draw,
            Say::SafeButNoLine => value >= Value::Draw && shown.winning_lines().count() == 0,
            Say::SafeButNoFork => value >= Value::Draw && threats(&pressed, Mark::X).len() < 2,
            Say::NeedlessBlock => threats(before, Mark::O).contains(cell) && ghost.is_some(),
            Say::YouForked => threats(&shown, Mark::X).len() > 1,
            Say::TrapIsSet => value == Value::Draw && self.can_go_wrong(&shown),
            Say::GoodMove => value > Value::Draw,
            Say::FellIn => is_reply && self.value(&pressed, reply) < Value::Draw,
            Say::HadToBlock | Say::ThreatIsSeen => o_blocked,
            Say::BlockedOne => o_blocked && !threats(&shown, Mark::X).is_empty(),
            Say::OWon => is_reply && shown.outcome() == Some(Outcome::Win(Mark::O)),
            Say::FillTheGap => threats(before, Mark::O).contains(reply),
            Say::WatchO => value < Value::Draw,
            Say::OThreatens => !threats(&shown, Mark::O).is_empty(),
            Say::YouMustBlock => {
                threats(&frame.game.board_at(frame.game.moves().len() - 1), Mark::O).contains(reply)
            }
            Say::BlockAndFork => {
                self.solver.analyse(&shown).best_moves() == threats(&shown, Mark::O)
            }
            Say::OForked => is_reply && o_has_fork,
            Say::BlockWasFork => o_blocked && o_has_fork,
            Say::OForcedFork => value < Value::Draw && o_has_fork,
            Say::CanBlockOnlyOne => o_has_fork && shown.turn() == Mark::X,
            Say::MissedLine => ghost == Some(Value::Win(1)),
            Say::MissedFork => ghost == Some(Value::Win(3)),
            Say::MissedWin => ghost > Some(Value::Draw),
            Say::CannotGoWrong => !self.can_go_wrong(&shown),
            Say::TaskFinish => !threats(&shown, Mark::X).is_empty(),
            Say::TaskFork => self.solver.analyse(&shown).best_value() == Some(Value::Win(3)),
            Say::TaskWin => self.solver.analyse(&shown).best_value() > Some(Value::Draw),
            _ => false,
        }
    }

    /// Presses every cell of the card as the run leaves it, and plays each right move out.
    fn press_all(&mut self, card: &Card, run: &mut Run) {
        let open = *card.frames(run, &mut self.solver).last().unwrap();
        let (State::Open(skill), before) = (open.state, open.board()) else { return };
        self.check_hints(card, run, skill);
        for cell in before.legal_moves() {
            self.presses += 1;
            run.presses.push(cell);
            let frames = card.frames(run, &mut self.solver);
            let last = frames.last().unwrap();
            let case = format!("{skill:?}, {cell} on {before:?}\n{frames:#?}");
            let is_right = self.is_right(&before, skill, cell);
            assert_eq!(last.state != State::Wrong, is_right, "{case}");
            assert_ne!(last.words, open.words, "{case}");
            if last.state == State::Right && self.value(&before, cell) > Value::Draw {
                assert_eq!(last.board().outcome(), Some(Outcome::Win(Mark::X)), "{case}");
            }
            for frame in &frames {
                check_overlay(frame, &case);
                for say in frame.words.into_iter().flatten().filter(|_| frame.words != open.words) {
                    assert!(self.is_true(say, &before, cell, frame), "{say:?}: {case}");
                    self.heard.push(say);
                }
            }
            self.press_all(card, run);
            run.presses.pop();
        }
    }

    /// The first hint draws lines and no box, and the second boxes a right move.
    fn check_hints(&mut self, card: &Card, run: &Run, skill: Skill) {
        let [lines, cell] = [1, 2].map(|hints| {
            *card.frames(&mut Run { hints, ..run.clone() }, &mut self.solver).last().unwrap()
        });
        let board = lines.board();
        check_overlay(&lines, "a hint");
        assert!(
            !lines.overlay.x_lines.is_empty() || !lines.overlay.o_lines.is_empty(),
            "{board:?}"
        );
        assert!(lines.overlay.good.is_empty());
        assert!(self.is_right(&board, skill, cell.overlay.good.first().unwrap()), "{board:?}");
    }
}

/// No line is dotted for a side that cannot make it, and nothing is drawn over a mark.
fn check_overlay(frame: &Frame, case: &str) {
    let (board, overlay) = (frame.board(), frame.overlay);
    for mark in [Mark::X, Mark::O] {
        let mut lines = overlay.lines(mark).on(board.size());
        assert!(lines.all(|line| (line & board.marks(mark.other())).is_empty()), "{case}");
    }
    let marks = board.marks(Mark::X) | board.marks(Mark::O);
    assert!((marks & (overlay.ghost | overlay.good | overlay.danger)).is_empty(), "{case}");
}

#[test]
fn on_every_ask_of_the_course_each_right_move_passes_and_each_answer_is_true() {
    let (sources, mut referee) = (real_course(), Referee::default());
    for card in Course::read(&sources).unwrap().lessons.iter().flat_map(|lesson| lesson.cards()) {
        if let Card::Ask(ask, _) = card {
            referee.press_all(&Card::Ask(ask, Role::Task), &mut Run::default());
        }
    }
    assert!(referee.presses > 8 * TASKS * 5, "{}", referee.presses);
}

#[test]
fn so_it_is_on_every_ask_that_an_author_could_set_on_the_small_board() {
    let (mut referee, mut seen) = (Referee::default(), HashSet::new());
    let mut waiting = vec![Game::new(Size::Three, Mark::X), Game::new(Size::Three, Mark::O)];
    while let Some(game) = waiting.pop() {
        if !seen.insert(game.board().shape()) {
            continue;
        }
        for ask in Skill::NAMES.values.iter().map(|&skill| Ask { game, skill }) {
            if ask.prove(&mut referee.solver).is_ok() {
                referee.press_all(&Card::Ask(ask, Role::Task), &mut Run::default());
            }
        }
        for cell in game.board().legal_moves() {
            let mut next = game;
            next.play(cell).unwrap();
            waiting.push(next);
        }
    }
    let rare = [Say::NeedlessBlock, Say::BlockWasFork, Say::CannotGoWrong, Say::MissedWin];
    assert!(rare.iter().all(|say| referee.heard.contains(say)));
}
