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
        assert_eq!((view.round.game, view.progress), (puzzle, Some(Progress::Set { place })));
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
        let end = if place < 6 { Progress::Set { place } } else { Progress::SetDone { clean: 4 } };
        assert_eq!(
            (tab.solve().view().progress, tab.code().as_str()),
            (Some(end), "step=5&set=42")
        );
        assert_eq!(tab.view().note == Some(Note::SetFinished), place == 6);
        tab.send(Event::NextPuzzle);
    }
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
}
