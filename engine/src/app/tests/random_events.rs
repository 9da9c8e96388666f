//! Random events at random times, watched by a referee who sees only events, news and views.

use super::truth::Truth;
use super::*;
use crate::Size;
use crate::fixtures::{Paper, sweep};

const EVENTS: &[Event<'static>] = &[
    Event::Away(true),
    Event::Away(false),
    Event::Away(false),
    Event::StoreChanged,
    Event::OtherInput,
    Event::MainButton,
    Event::MainButton,
    Event::Undo,
    Event::Undo,
    Event::Redo,
    Event::Level(Level::Easy),
    Event::Level(Level::Medium),
    Event::Level(Level::Hard),
    Event::ToggleTwoPlayer,
    Event::ToggleSize,
    Event::FirstMove(FirstMove::Always(Mark::X)),
    Event::FirstMove(FirstMove::Always(Mark::O)),
    Event::FirstMove(FirstMove::Alternate),
    Event::Style(Style::Mixed),
    Event::Style(Style::Fixed),
    Event::Theme("neon"),
    Event::Theme("Not a theme"),
    Event::ToggleMute,
    Event::ToggleTimer,
    Event::ResetScores,
    Event::ResetOrRestoreScores,
    Event::TurnTimerOff,
    Event::ToggleTimer,
    Event::Address(""),
    Event::DismissProblem,
    Event::ReadBoard,
    Event::RepeatLastMove,
    Event::Hint,
    Event::ToggleCoach,
    Event::Review,
    Event::ReviewEntry(0),
    Event::ReviewEntry(9),
    Event::Address("#size=5&moves=c3b2d4&vs=hard&coach=1"),
    Event::Address("#moves=a1a2b1b2c1"),
    Event::Address("#moves=a1a1"),
    Event::Paste("nothing"),
    Event::ShowMe,
    Event::ShowMe,
    Event::Puzzles,
    Event::Address("#first=o&moves=a1b1&puzzle=1"),
    Event::Address("#moves=a1&puzzle=1"),
    Event::Address("#moves=a1b1b2&puzzle=1&vs=easy"),
];

const PUZZLE_EVENTS: &[Event<'static>] = &[
    Event::NextPuzzle,
    Event::Easier,
    Event::Easier,
    Event::Harder,
    Event::TryAgain,
    Event::TryAgain,
    Event::MainButton,
];

const REVIEW_EVENTS: &[Event<'static>] = &[
    Event::StepTo(0),
    Event::StepTo(99),
    Event::StepBy(-1),
    Event::StepBy(1),
    Event::Retry,
    Event::Retry,
    Event::ShowAnswer,
];

struct Referee {
    tab: Tab,
    /// When the position on the board, or its opponent, last changed.
    turn_began: Millis,
    /// How long the clock has been seen to run since then.
    clock_ran: Millis,
    last_input: Millis,
    counted: u32,
    replies: u32,
    forfeits: u32,
    retries: u32,
    solved: u32,
    truth: Truth,
}

fn is_practice(view: &View) -> bool {
    matches!(
        view.note,
        Some(Note::Practice | Note::TodaysPuzzle | Note::Climbed | Note::LadderPuzzle)
    )
}

fn ai_is_waiting(tab: &Tab) -> bool {
    let screen = tab.app.screen();
    matches!(screen.status(), Status::Turn(mark) if !screen.round().is_human(mark))
        && !screen.is_fading()
}

/// Replays the moves on paper, which shares nothing with the engine's rules.
fn check_legal(round: &Round) {
    let (game, board) = (round.game, round.game.board());
    let (mut paper, mut mover, mut winner) = (Paper::empty(game.size()), game.first(), None);
    for &cell in game.moves() {
        assert_eq!(winner, None, "play went on after a win in {game:?}");
        winner = paper.completes_line(cell, mover).then_some(mover);
        (paper, mover) = (paper.with(cell, mover), mover.other());
    }
    assert!(round.outcome().is_none() || !game.moves().is_empty(), "lost on an empty board");
    let draw = paper.empty_cells().next().is_none().then_some(Outcome::Draw);
    assert_eq!((Paper::of(&board), board.turn()), (paper, mover));
    assert_eq!(board.outcome(), winner.map(Outcome::Win).or(draw));
}

impl Referee {
    fn send(&mut self, now: Millis, event: Event<'_>) {
        let (before, stored) = (self.tab.view(), self.tab.store.values());
        let (was_waiting, ladder) = (ai_is_waiting(&self.tab), self.tab.app.state.saved.ladder);
        self.clock_ran += if before.clock.running { now - self.tab.now } else { 0 };
        self.tab.now = now;
        let news = self.tab.send(event).take_news();
        let after = self.tab.view();

        check_legal(&after.round);
        if event == Event::Tick {
            self.check_tick(&before, &after, &news, was_waiting);
        } else {
            self.last_input = now;
        }
        self.check_counting(&before, &after, &news, event);
        self.check_coaching(&after);
        if event != Event::Erase {
            self.check_puzzle(ladder.solved, &news);
        }
        if is_practice(&before) && is_practice(&after) {
            for key in ["round", "level", "size", "two-player", "coach", "best", "last-id"] {
                let waits = key == "round" && matches!(event, Event::FirstMove(_));
                assert!(waits || self.tab.store.values().get(key) == stored.get(key), "{event:?}");
            }
        }

        let turn = |view: &View| (view.round.game, view.round.two_player, is_practice(view));
        if turn(&before) != turn(&after) || news.contains(&News::Started) {
            (self.turn_began, self.clock_ran) = (now, 0);
        }
        assert!(!ai_is_waiting(&self.tab) || self.tab.app.deadline().is_some(), "the AI is stuck");
    }

    fn check_tick(&mut self, before: &View, after: &View, news: &[News], was_waiting: bool) {
        if news.iter().any(|news| matches!(news, News::Moved(..))) {
            assert!(was_waiting && self.tab.now >= self.turn_began + 400, "stale reply");
            self.replies += 1;
        }
        if after.round.forfeit && !before.round.forfeit {
            assert!(before.clock.running && self.clock_ran >= 10_000, "stale forfeit");
            assert!(after.round.has_human_move(), "lost on time before any move");
            self.forfeits += 1;
        }
    }

    fn check_counting(&mut self, before: &View, after: &View, news: &[News], event: Event<'_>) {
        if news.contains(&News::Ended) && !is_practice(after) {
            let total = |view: &View| view.tally.x + view.tally.o + view.tally.draws;
            let number = before.history.first().map_or(1, |newest| newest.number + 1);
            assert_eq!((before.round.outcome(), total(after)), (None, total(before) + 1));
            assert_eq!(
                (after.history[0].game, after.history[0].number),
                (after.round.game, number)
            );
            assert!(after.history[1..].iter().all(|older| older.id != after.round.id));
            self.counted += 1;
        } else if !matches!(
            event,
            Event::ClearHistory | Event::ClearOrRestoreHistory | Event::Erase
        ) {
            let ids = |view: &View| view.history.iter().map(|round| round.id).collect::<Vec<_>>();
            assert_eq!((ids(after), after.streak), (ids(before), before.streak), "{event:?}");
        }
    }

    /// Each puzzle of the ladder counts once, when it is solved, and the player is never stuck.
    fn check_puzzle(&mut self, solved_before: u32, news: &[News]) {
        let screen = self.tab.app.screen();
        let is_solved = matches!(screen.status(), Status::Solved(_));
        let counts =
            u32::from(is_solved && news.contains(&News::Ended) && screen.ladder().is_some());
        assert_eq!(self.tab.app.state.saved.ladder.solved, solved_before + counts);
        self.solved += counts;

        let leads = [
            Event::MainButton,
            Event::Review,
            Event::Retry,
            Event::StepBy(1),
            Event::TryAgain,
            Event::NextPuzzle,
        ];
        let leads = leads.iter().filter(|&&event| screen.offer(event) == Offer::Next).count();
        let is_in_play = self.tab.view().can_hint || self.tab.app.deadline().is_some();
        assert!(
            leads == 1 || (leads == 0 && is_in_play),
            "{leads} buttons are next at {:?}",
            screen.status()
        );
        if screen.mode() == Mode::Puzzle {
            assert_eq!(is_solved, screen.offer(Event::NextPuzzle) == Offer::Next);
            assert!(
                screen.round().game.length() >= screen.round().given.into()
                    && !screen.clock().running
            );
        }
    }

    fn check_coaching(&mut self, view: &View) {
        self.truth.check(self.tab.app.screen());
        let board = view.round.game.board();
        assert!(view.values.is_none_or(|values| *values.board() == board && view.round.coach));
        assert!(!(view.clock.running && (view.round.coach || is_practice(view))));
        match view.advice {
            Some(Advice::Hint(hint)) => {
                assert!(view.round.assisted && board.legal_moves().contains(hint.cell));
                assert_eq!((hint.mover, hint.value), (board.turn(), hint.best));
            }
            Some(Advice::Retry(cell)) => {
                assert!(view.takes_marks && board.legal_moves().contains(cell));
                self.retries += 1;
            }
            Some(Advice::Move(verdict) | Advice::Puzzle(verdict) | Advice::Solved(verdict)) => {
                assert!(
                    view.round.game.moves().iter().rev().take(2).any(|&cell| cell == verdict.cell)
                );
                assert_eq!(board.mark_at(verdict.cell), Some(verdict.mover));
            }
            None => {}
        }
    }

    /// Serves every deadline up to `end`, as a front end does.
    fn wait_until(&mut self, end: Millis) {
        let mut ticks = 0..5_000;
        while let Some(deadline) = self.tab.app.deadline().filter(|&deadline| deadline <= end) {
            ticks.next().expect("the solver never comes to rest");
            self.send(deadline.max(self.tab.now), Event::Tick);
        }
        self.send(end, Event::Tick);
        let overdue = end >= self.last_input.max(self.turn_began) + 400;
        assert!(!(overdue && ai_is_waiting(&self.tab)), "the AI never moved");
    }

    fn check_reload(&self) {
        let (ours, theirs) =
            (&self.tab.app.state.saved, Tab::on(&self.tab.store.copy(), 2).app.state.saved);
        let kept = |round: &Round| {
            (round.game, round.opponent(), round.assisted, round.forfeit, round.number, round.id)
        };
        assert_eq!((&ours.settings, ours.best_streak), (&theirs.settings, theirs.best_streak));
        assert!(ours.history.iter().map(kept).eq(theirs.history.iter().map(kept)));
        let setup = |round: &Round| (round.game.size(), round.level, round.two_player, round.coach);
        assert_eq!(setup(&ours.round), setup(&theirs.round));
        if ours.round.outcome().is_none() && !ours.round.game.moves().is_empty() {
            assert_eq!(kept(&ours.round), kept(&theirs.round));
        }
    }
}

#[test]
fn no_sequence_of_events_breaks_the_rules() {
    let steps = sweep(20_000, 100_000) as u32;
    for seed in 0..sweep(1, 10) as u32 {
        let (mut rng, tab) = (Rng::new(seed), Tab::on(&Memory::default(), seed));
        let mut referee = Referee {
            tab,
            turn_began: 0,
            clock_ran: 0,
            last_input: 0,
            counted: 0,
            replies: 0,
            forfeits: 0,
            retries: 0,
            solved: 0,
            truth: Truth::default(),
        };
        for step in 0..steps {
            let pause = [1, 300, 900, 900, 900, 14_000][rng.below(6)];
            let now = referee.tab.now + rng.below(pause) as Millis;
            // Now and then the timer is late, and input gets in first.
            if rng.below(8) > 0 {
                referee.wait_until(now);
            }
            let board = referee.tab.view().round.game.board();
            let event = match rng.below(1_000) {
                0 => Event::Erase,
                1..4 => Event::ClearHistory,
                4..10 => Event::ClearOrRestoreHistory,
                10..50 => Event::Press(rng.pick(Size::Five.cells()).unwrap()),
                50..250 if referee.tab.view().review.is_some() => {
                    REVIEW_EVENTS[rng.below(REVIEW_EVENTS.len())]
                }
                50..200 if referee.tab.app.screen().mode() == Mode::Puzzle => {
                    PUZZLE_EVENTS[rng.below(PUZZLE_EVENTS.len())]
                }
                50..70 => REVIEW_EVENTS[rng.below(REVIEW_EVENTS.len())],
                70..700 => rng.pick(board.legal_moves()).map_or(Event::MainButton, Event::Press),
                _ => EVENTS[rng.below(EVENTS.len())],
            };
            referee.send(now, event);
            if step % 5 == 0 {
                referee.check_reload();
            }
        }
        let Referee { counted, replies, forfeits, retries, solved, .. } = referee;
        let seen = [counted, replies, forfeits, retries, solved];
        assert!(
            seen.iter().all(|&count| count > steps / 1_000),
            "too little was exercised: {seen:?}"
        );
    }
}
