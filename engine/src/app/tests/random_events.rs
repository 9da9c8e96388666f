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
    Event::YouPlay(Mark::X),
    Event::YouPlay(Mark::O),
    Event::Date(20_815),
    Event::Date(20_816),
    Event::ToggleShareAsPuzzle,
    Event::Address("#step=2&set=1"),
    Event::Style(Style::Mixed),
    Event::Style(Style::Fixed),
    Event::Theme("neon"),
    Event::Theme("Not a theme"),
    Event::ToggleMute,
    Event::ToggleTimer,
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
    Event::Daily,
    Event::ToggleShareAsSet,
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
    view.activity != ActivityKind::RealRound
}

fn ai_is_waiting(tab: &Tab) -> bool {
    let view = tab.app.view();
    view.status == Status::Turn && !view.round.is_humans_turn() && !view.is_fading()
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
        let (was_waiting, ladder) = (ai_is_waiting(&self.tab), self.tab.app.services.saved.ladder);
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
                let waits =
                    key == "round" && matches!(event, Event::FirstMove(_) | Event::YouPlay(_));
                assert!(waits || self.tab.store.values().get(key) == stored.get(key), "{event:?}");
            }
        }

        let turn =
            |view: &View| (view.round.game, view.round.players.two_player, is_practice(view));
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
            let total = |view: &View| view.tally.wins + view.tally.losses + view.tally.draws;
            let number = before.history.rounds().first().map_or(1, |newest| newest.number + 1);
            assert_eq!((before.round.outcome(), total(after)), (None, total(before) + 1));
            assert_eq!(
                (after.history.rounds()[0].game, after.history.rounds()[0].number),
                (after.round.game, number)
            );
            assert!(after.history.rounds()[1..].iter().all(|older| older.id != after.round.id));
            self.counted += 1;
        } else if !matches!(event, Event::ClearOrRestoreHistory | Event::Erase) {
            let ids = |view: &View| {
                view.history.rounds().iter().map(|round| round.id).collect::<Vec<_>>()
            };
            assert_eq!((ids(after), after.streak), (ids(before), before.streak), "{event:?}");
        }
    }

    /// Each puzzle of the ladder counts once, when it is solved, and the player is never stuck.
    fn check_puzzle(&mut self, solved_before: u32, news: &[News]) {
        let view = self.tab.app.view();
        let is_solved = matches!(view.status, Status::Solved);
        let counts = u32::from(
            is_solved
                && news.contains(&News::Ended)
                && matches!(view.progress, Some(Progress::Ladder { .. })),
        );
        assert_eq!(self.tab.app.services.saved.ladder.solved, solved_before + counts);
        self.solved += counts;

        let leads = [
            Event::MainButton,
            Event::Review,
            Event::Retry,
            Event::StepBy(1),
            Event::TryAgain,
            Event::NextPuzzle,
            Event::ShareResult,
        ];
        let leads = leads.iter().filter(|&&event| view.offer(&event) == Offer::Next).count();
        let is_in_play = view.takes_marks || self.tab.app.deadline().is_some();
        assert!(
            leads == 1 || (leads == 0 && is_in_play),
            "{leads} buttons are next at {:?}",
            view.status
        );
        if view.activity == ActivityKind::Puzzle {
            let is_daily = matches!(view.progress, Some(Progress::Daily { .. }));
            assert_eq!(is_solved && !is_daily, view.offer(&Event::NextPuzzle) == Offer::Next);
            assert!(view.round.game.length() >= view.round.given.into() && !view.clock.running);
        }
    }

    fn check_coaching(&mut self, view: &View) {
        self.truth.check(self.tab.app.view());
        let board = view.round.game.board();
        assert!(view.values().is_none_or(|values| *values.board() == board && view.round.coach));
        assert!(!(view.clock.running && (view.round.coach || is_practice(view))));
        for remark in view.remarks() {
            match remark.claim {
                Claim::Try(_) | Claim::TryTrap => {
                    let counts =
                        matches!(view.activity, ActivityKind::RealRound | ActivityKind::Puzzle);
                    assert!(view.round.assisted || !counts);
                }
                Claim::FindBetter => {
                    assert!(view.takes_marks && board.legal_moves().contains(remark.cell));
                    self.retries += 1;
                }
                _ => {}
            }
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
            (&self.tab.app.services.saved, Tab::on(&self.tab.store.copy(), 2).app.services.saved);
        let kept = |round: &Round| {
            (
                round.game,
                round.players.opponent(),
                round.players.you,
                round.assisted,
                round.forfeit,
                round.number,
                round.id,
            )
        };
        assert_eq!((&ours.settings, ours.best_streak), (&theirs.settings, theirs.best_streak));
        assert!(
            ours.history.rounds().iter().map(kept).eq(theirs.history.rounds().iter().map(kept))
        );
        let setup = |round: &Round| {
            (round.game.size(), round.players.level, round.players.two_player, round.coach)
        };
        assert_eq!(setup(&ours.round), setup(&theirs.round));
        if ours.round.outcome().is_none() && !ours.round.game.moves().is_empty() {
            assert_eq!(kept(&ours.round), kept(&theirs.round));
        }
    }
}

fn play_at_random(seed: u32, steps: u32) {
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
            1..10 => Event::ClearOrRestoreHistory,
            10..50 => Event::Press(rng.pick(Size::Five.cells()).unwrap()),
            50..250 if referee.tab.view().steps.is_some() => {
                REVIEW_EVENTS[rng.below(REVIEW_EVENTS.len())]
            }
            50..200 if referee.tab.app.view().activity == ActivityKind::Puzzle => {
                PUZZLE_EVENTS[rng.below(PUZZLE_EVENTS.len())]
            }
            50..400 if referee.tab.app.view().next_button() == Some(Button::Review) => {
                Event::Review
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
    assert!(seen.iter().all(|&count| count > steps / 1_000), "too little was exercised: {seen:?}");
}

#[test]
fn no_sequence_of_events_breaks_the_rules() {
    // Whole, this is the longest native test by far, so it uses every core.
    std::thread::scope(|threads| {
        for seed in 0..sweep(1, 10) as u32 {
            let thread = std::thread::Builder::new().name(format!("seed {seed}"));
            let play = move || play_at_random(seed, sweep(6_000, 100_000) as u32);
            thread.spawn_scoped(threads, play).unwrap();
        }
    });
}
