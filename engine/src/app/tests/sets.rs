//! Sets of six puzzles.

use super::*;
use crate::puzzle::{Rung, Set};

#[test]
fn a_set_gives_its_six_puzzles_in_order_and_then_its_result() {
    let mut tab = Tab::new();
    let ladder = tab.send(Event::Puzzles).solve().view().progress;
    let stored = tab.store.values();
    tab.send(Event::Paste("#step=5&set=42"));
    let puzzles = Set::new(Rung::new(4).unwrap(), 42).unwrap().puzzles(&mut Solver::new());
    for (place, puzzle) in (1..).zip(puzzles) {
        let view = tab.wait(0).view();
        assert_eq!(view.round.game, puzzle);
        assert!(
            matches!(view.progress, Some(Progress::Set { place: shown, .. }) if shown == place)
        );
        assert!(
            ![Event::Easier, Event::Harder, Event::Daily].iter().any(|&event| tab.offers(event))
        );
        match place {
            2 => {
                tab.fail().send(Event::ShowMe).wait(0).send(Event::MainButton).send(Event::TryAgain)
            }
            5 => tab.send(Event::Hint),
            _ => &mut tab,
        };
        let end = match place {
            6 => (Status::SetSolved(4), Some(Button::ShareResult)),
            _ => (Status::Solved, Some(Button::NextPuzzle)),
        };
        assert_eq!((tab.solve().status(), tab.view().next_button()), end);
        assert_eq!(tab.code(), "step=5&set=42");
        tab.send(Event::NextPuzzle);
    }
    let Some(Progress::Set { tally, .. }) = tab.view().progress else { panic!() };
    let flaws = (1..=6).map(|place| (tally.was_missed(place), tally.had_help(place)));
    let clean = (false, false);
    assert!(flaws.eq([clean, (true, true), clean, clean, (false, true), clean]));
    tab.send(Event::MainButton).send(Event::Puzzles);
    assert_eq!((tab.view().progress, tab.store.values()), (ladder, stored));
}

#[test]
fn on_the_ladder_share_offers_a_set_of_that_step() {
    let mut tab = Tab::new();
    assert!(!tab.offers(Event::ToggleShareAsSet));
    tab.send(Event::Puzzles).send(Event::Harder).wait(0).send(Event::Away(true));
    let Opens::Set(set) = tab.send(Event::ToggleShareAsSet).view().link.opens else { panic!() };
    assert_eq!(
        (set.rung().number(), Tab::opening(&tab.code()).view().link.opens),
        (2, Opens::Set(set))
    );
    assert_eq!(tab.send(Event::ToggleShareAsSet).view().link.opens, Opens::Puzzle);

    // It is the same one in another puzzle of that step, and on another visit.
    for mut tab in [tab.another(), tab] {
        tab.send(Event::MainButton).send(Event::Puzzles).send(Event::ToggleShareAsSet);
        assert_eq!(tab.view().link.opens, Opens::Set(set));
    }
}
