//! Seeded games with the coach, in which all that is on show is checked after every event.

use super::truth::Truth;
use super::*;
use crate::fixtures::sweep;

const OPPONENTS: [Event<'static>; 4] = [
    Event::Level(Level::Easy),
    Event::Level(Level::Medium),
    Event::Level(Level::Hard),
    Event::ToggleTwoPlayer,
];
const DETOURS: [Event<'static>; 10] = [
    Event::Undo,
    Event::Redo,
    Event::Hint,
    Event::Hint,
    Event::ShowMe,
    Event::ShowMe,
    Event::ToggleCoach,
    Event::Retry,
    Event::ShowAnswer,
    Event::StepBy(-1),
];

struct Player<'a> {
    tab: Tab,
    rng: Rng,
    truth: &'a mut Truth,
}

impl Player<'_> {
    /// Sends the event, and every tick up to the AI's reply and the coach's last word.
    fn send(&mut self, event: Event<'_>) {
        let end = self.tab.now + 400;
        let before = self.tab.view();
        self.truth.check(self.tab.send(event).app.view());
        // A press places the mark that stood beside the status.
        if let (Event::Press(cell), true, Some(mark)) = (event, before.takes_marks, before.mark) {
            assert_eq!(self.tab.view().cell(cell).mark, Some(mark), "{before:?}");
        }
        while let Some(deadline) = self.tab.app.deadline().filter(|&deadline| deadline <= end) {
            self.tab.now = deadline;
            self.truth.check(self.tab.send(Event::Tick).app.view());
        }
        // Whenever the player may move with the coach on, its words end in the present.
        let (claims, view) = (self.tab.claims(), self.tab.view());
        if view.values().is_some() {
            use Claim::{CanWin, CanWinFrom, CannotBlockAll, Drawn, MustBlock, WillLose};
            assert!(matches!(
                claims.last(),
                Some(CanWin(_) | CanWinFrom(_) | WillLose(_) | CannotBlockAll | MustBlock | Drawn)
            ));
        }
        let claims_a_win = |claim: &Claim| {
            use Claim::*;
            matches!(
                claim,
                CanWin(_)
                    | CanWinFrom(_)
                    | WillLose(_)
                    | CannotBlockAll
                    | AllowedWin(_)
                    | AllowedFork(_)
                    | MissedWin
                    | MissedWinAndLost
                    | WouldHaveWon(_)
            )
        };
        if self.tab.app.view().activity != ActivityKind::Line {
            assert_eq!(
                self.tab.offers(Event::ShowMe),
                claims.iter().any(claims_a_win),
                "{claims:?}"
            );
        }
    }

    /// Half of the moves are best ones, so that games get beyond their first blunder.
    fn act(&mut self) {
        let board = self.tab.view().round.game.board();
        let moves = if self.rng.below(2) == 0 {
            board.legal_moves()
        } else {
            self.truth.analyse(board).best_moves()
        };
        let event = match (self.tab.app.view().activity, self.rng.below(8)) {
            (ActivityKind::Line, 0..2) => Event::MainButton,
            (ActivityKind::Line | ActivityKind::Review, 2..4) => Event::StepBy(1),
            (_, 4..6) => DETOURS[self.rng.below(DETOURS.len())],
            _ => self.rng.pick(moves).map_or(Event::OtherInput, Event::Press),
        };
        self.send(event);
    }
}

#[test]
fn all_that_is_on_show_is_true_of_the_board_on_show() {
    let mut truth = Truth::default();
    let (on_three, on_five) = (sweep(400, 4_000) as u32, sweep(24, 1_000) as u32);
    for seed in 0..on_three + on_five {
        let mut player = Player {
            tab: Tab::on(&Memory::default(), seed),
            rng: Rng::new(seed),
            truth: &mut truth,
        };
        let first = FirstMove::Always([Mark::X, Mark::O][player.rng.below(2)]);
        let board = if seed < on_three { Event::OtherInput } else { Event::ToggleSize };
        for event in [
            Event::ToggleTimer,
            board,
            OPPONENTS[seed as usize % 4],
            Event::FirstMove(first),
            Event::YouPlay([Mark::X, Mark::O][seed as usize / 4 % 2]),
            Event::ToggleCoach,
        ] {
            player.send(event);
        }
        while !player.tab.offers(Event::Review) {
            player.act();
        }
        player.send(Event::Review);
        (0..16).for_each(|_| player.act());
    }
    // All but the eight that only puzzles and forfeits bring, and each effect in both tenses.
    assert_eq!((truth.claims_seen.len(), truth.effects_seen.len()), (30, 14));
}
