use super::*;
use crate::fixtures::{random_game, sweep};
use crate::{BadMove, IllegalMove, MoveFault, Size};

pub fn open(text: &str) -> Result<String, LinkError> {
    let view = Tab::after(&[Event::Paste(text)]).view();
    assert_eq!(view.note == Some(Note::Practice), view.problem.is_none());
    match view.problem {
        Some(Problem::BadLink(error)) => Err(error),
        _ => Ok(view.round.link()),
    }
}

#[test]
fn random_games_round_trip() {
    let (mut rng, mut tab) = (Rng::new(10), Tab::new());
    for _ in 0..2_000 {
        let game = random_game([Size::Three, Size::Five][rng.below(2)], rng.below(26), &mut rng);
        let (level, two_player) = [
            (Level::Easy, false),
            (Level::Medium, false),
            (Level::Hard, false),
            (Level::Medium, true),
        ][rng.below(4)];
        let mut round = round_of(game, level, two_player);
        round.coach = rng.below(2) == 0;
        let opened = tab.send(Event::Address(&format!("#{}", round.link()))).view().round;
        assert_eq!(opened, round);
    }
}

#[test]
fn every_ordinary_way_of_typing_it_gives_the_same_position() {
    const LINK: &str = "size=5&moves=c3b2d4&first=o&vs=hard&coach=1";
    for text in [
        LINK,
        "#SIZE=5&Moves=C3B2D4&first=O&vs=Hard&coach=1",
        "coach=1&vs=hard&first=o&moves=c3b2d4&size=5",
        "#utm=a&size=5&&moves=c3b2d4&firstly=x&first=o&vs=hard&coach=1&forfeit=what&x",
        "size=5&moves=c3%20b2%2Cd4&first=%6f&vs=hard&coach=1",
        "https://example.org/%23size%3D5%26moves%3Dc3b2d4%26first%3Do%26vs%3Dhard%26coach%3D1",
        " size = 5 & moves= c3, b2+d4 & first=o&vs=hard&coach=1\n",
        "size=5&amp;moves=c3b2d4&amp;first=o&amp;vs=hard&amp;coach=1",
        "(https://example.org/a?size=3#size=5&first=o&vs=hard&coach=1&moves=c3b2d4).",
        "“#size=5&moves=c3b2d4&first=o&vs=hard&coach=1”…",
    ] {
        assert_eq!(open(text).as_deref(), Ok(LINK), "{text}");
    }
    assert_eq!(open("moves=").as_deref(), Ok("size=3&moves=&first=x&vs=friend"));
}

#[test]
fn every_impossible_link_names_its_cause() {
    let bad_move = |number, fault| LinkError::BadMove(BadMove { number, fault });
    let illegal =
        |number, name: &[u8; 2], why| bad_move(number, MoveFault::Illegal { name: *name, why });
    let longest = format!("#moves=a1&x={}", "y".repeat(1_989));
    assert!(open(&longest).is_ok());
    for (text, error) in [
        ("moves=a1b2A1", illegal(3, b"a1", IllegalMove::Taken)),
        ("moves=a1d4", illegal(2, b"d4", IllegalMove::OffBoard)),
        ("size=5&moves=f0", illegal(1, b"f0", IllegalMove::OffBoard)),
        ("moves=a1a2b1b2c1c2", illegal(6, b"c2", IllegalMove::GameOver)),
        ("moves=a1b", bad_move(2, MoveFault::Unreadable)),
        ("moves=<b>a1</b>", bad_move(1, MoveFault::Unreadable)),
        ("size=4", LinkError::BadValue(Key::Size)),
        ("first=z", LinkError::BadValue(Key::First)),
        ("coach=2", LinkError::BadValue(Key::Coach)),
        ("vs=me", LinkError::BadValue(Key::Vs)),
        ("puzzle=yes", LinkError::BadValue(Key::Puzzle)),
        ("size=5&moves=a1&size=3", LinkError::Repeated(Key::Size)),
        ("#moves=a1 or #moves=b2", LinkError::Repeated(Key::Moves)),
        ("moves=a1&first", LinkError::BadValue(Key::First)),
        ("size=5x3", LinkError::BadValue(Key::Size)),
        ("moves=a1 then b2", bad_move(2, MoveFault::Unreadable)),
        ("moves=a1 2b", bad_move(2, MoveFault::Unreadable)),
        ("moves=a1 b", bad_move(2, MoveFault::Unreadable)),
        ("moves=a1,bb", bad_move(2, MoveFault::Unreadable)),
        ("moves=a1 bb&vs=hard", bad_move(2, MoveFault::Unreadable)),
        ("moves=a1 с3", bad_move(2, MoveFault::Unreadable)),
        ("moves=a1b٢", bad_move(2, MoveFault::Unreadable)),
        ("a1 d4", illegal(2, b"d4", IllegalMove::OffBoard)),
        ("https://example.org/#top", LinkError::NoPosition),
        (&format!("{longest}y"), LinkError::TooLong),
    ] {
        assert_eq!(open(text), Err(error), "{text}");
    }
}

#[test]
fn no_text_panics_or_changes_what_is_stored() {
    const PIECES: [&str; 16] = [
        "#", "&", "=", "%", "%f", "%ff", "%00", "moves=", "size=", "5", "a1", "e5", "b", " ", "é",
        "vs=hard",
    ];
    let (mut rng, mut tab) = (Rng::new(11), Tab::new());
    let stored = tab.play("a1").store.values();
    for _ in 0..sweep(20_000, 500_000) {
        let text: String = (0..rng.below(9)).map(|_| PIECES[rng.below(PIECES.len())]).collect();
        tab.send(Event::Paste(&text)).take_news();
    }
    assert_eq!(tab.store.values(), stored);
}

#[test]
fn a_link_covers_the_round_in_progress_and_gives_it_back() {
    let mut tab = Tab::new();
    tab.mark("a1").wait(300).send(Event::Address("#size=5&moves=c3&vs=hard&coach=1")).wait(399);
    assert_eq!(tab.moves(), "c3");
    assert_eq!(tab.wait(1).view().round.game.moves().len(), 2);
    let view = tab.send(Event::MainButton).wait(400).view();
    assert_eq!(
        (view.round.link().as_str(), view.round.assisted),
        ("size=3&moves=a1b2&first=x&vs=medium", false)
    );
}

#[test]
fn a_link_during_the_fade_does_not_undo_the_new_game() {
    let mut tab = Tab::new();
    tab.play("a1").send(Event::MainButton).send(Event::Address("#moves=c3")).wait(500);
    assert_eq!(tab.moves(), "c3");
    assert_eq!(tab.send(Event::MainButton).wait(200).moves(), "");
}

#[test]
fn a_bad_link_and_a_blocked_store_are_shown_in_turn() {
    let blocked = Memory::default();
    blocked.disk().blocked = true;
    let mut app = App::new(blocked, 1, 0);
    let shown =
        [Event::Address("#size=9"), Event::DismissProblem, Event::DismissProblem].map(|event| {
            app.update(0, event);
            app.view().problem
        });
    assert!(
        matches!(shown, [Some(Problem::BadLink(_)), Some(Problem::NotSaving), None]),
        "{shown:?}"
    );
}

#[test]
fn a_bad_link_leaves_a_working_game_and_an_unrelated_fragment_is_ignored() {
    let mut tab = Tab::after(&[Event::Address("#top")]);
    assert_eq!((tab.view().problem, tab.view().note), (None, None));
    assert!(tab.send(Event::Address("#size=9")).view().problem.is_some());
    assert_eq!((tab.mark("b2").moves().as_str(), tab.view().problem), ("b2", None));
}
