use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::fixtures::{random_game, sweep};
use crate::puzzle::{Daily, Rung, Set};
use crate::{BadMove, IllegalMove, MoveFault, Size};

/// Does what the page has the browser do to a link, before the engine sees it.
fn plain(text: &str, is_pasted: bool) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut text = if is_pasted { text.to_owned() } else { decode(text) };
    while !Link::is_too_long(&text, is_pasted) {
        let plainer = decode(&text).nfkc().collect::<String>().to_lowercase();
        if plainer == text {
            break;
        }
        text = plainer;
    }
    text
}

pub fn open(text: &str) -> Result<String, LinkError> {
    let view = Tab::after(&[Event::Paste(&plain(text, true))]).view();
    assert_eq!(view.note == Some(Note::Practice), view.problem.is_none());
    match view.problem {
        Some(Problem::BadLink(error)) => Err(error),
        _ => Ok(view.round.link()),
    }
}

fn read(text: &str, is_pasted: bool) -> Result<Link, LinkError> {
    let mut link = Link::blank(Level::Medium);
    link.read(&plain(text, is_pasted), is_pasted).map(|()| link)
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
        round.players.you = [Mark::X, Mark::O][rng.below(2)];
        let opened = tab.send(Event::Address(&format!("#{}", round.link()))).view().round;
        assert_eq!(opened, round);
    }
}

#[test]
fn every_ordinary_way_of_typing_it_gives_the_same_position() {
    const LINK: &str = "marks=3&size=5&first=o&vs=hard&coach=1&moves=c3b2d4";
    for text in [
        LINK,
        "size=5&moves=c3b2d4&first=o&vs=hard&coach=1",
        "marks=3&moves=c3 b2 d4 & size=5&first=o&you=x&vs=hard&coach=1&puzzle=0",
        "#size=5&c3b2d4&first=o&vs=hard&coach=1",
        "size=5&amp;c3b2d4&amp;first=o&amp;vs=hard&amp;coach=1",
        "v2=1&size=5&size=5&moves=c3b2d4&first=o&vs=hard&s_id=2&coach=1; you start",
        "#puzzle for you: #size=5&moves=c3b2d4&first=o&vs=hard&coach=1... go",
        "size=5&moves=c3b2d4&first=o&vs=hard&coach=1 #puzzle",
        "_#size=5&moves=c3b2d4&first=o&vs=hard&coach=1_",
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
    assert_eq!(open("moves=").as_deref(), Ok("marks=0&moves="));
}

#[test]
fn every_link_that_the_first_release_shared_opens() {
    let mut rng = Rng::new(12);
    for _ in 0..500 {
        let (side, size) = [(3, Size::Three), (5, Size::Five)][rng.below(2)];
        let game = random_game(size, rng.below(26), &mut rng);
        let (vs, level) = [
            ("friend", Level::Medium),
            ("easy", Level::Easy),
            ("medium", Level::Medium),
            ("hard", Level::Hard),
        ][rng.below(4)];
        let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
        let first = if game.first() == Mark::X { 'x' } else { 'o' };
        for (end, coach, opens) in [
            ("", false, Opens::Position),
            ("&coach=1", true, Opens::Position),
            ("&puzzle=1", false, Opens::Puzzle),
            ("&coach=1&puzzle=1", true, Opens::Puzzle),
        ] {
            let mut round = round_of(game, level, vs == "friend");
            round.coach = coach;
            let text = format!("#size={side}&moves={moves}&first={first}&vs={vs}{end}");
            assert_eq!(read(&text, false), Ok(Link { round, opens }), "{text}");
        }
    }
}

#[test]
fn a_daily_and_a_set_are_read_and_written() {
    let daily = |number| Opens::Daily(Daily::new(number).unwrap());
    let set = |index, number| Opens::Set(Set::new(Rung::new(index).unwrap(), number).unwrap());
    for (opens, code, spellings) in [
        (daily(1), "day=1", &["DAY = 001"][..]),
        (
            daily(363),
            "day=363",
            &["Daily #363 ❌✅ https://example.org/#day=363.", "day=３６３，来"],
        ),
        (daily(99_999), "day=99999", &[]),
        (set(0, 1), "step=1&set=1", &[]),
        (set(4, 42), "step=5&set=42", &["Set=42 Step=5", "[#step=5&set=42](#step=5&amp;set=42)"]),
        (set(7, 9_999), "step=8&set=9999", &[]),
    ] {
        for text in spellings.iter().chain([&code]) {
            let (link, mut written) = (read(text, true).unwrap(), String::new());
            link.write(&mut written);
            assert_eq!((link.opens, written.as_str()), (opens, code), "{text}");
        }
    }
}

#[test]
fn a_sets_code_opens_it_in_any_digits_and_with_any_dash() {
    let set = Opens::Set(Set::new(Rung::new(1).unwrap(), 42).unwrap());
    let dashes = ["-", "‐", "‑", "‒", "–", "—", "―", "−", "﹣", "－", " - ", " – "];
    let digits = [("2", "42"), ("٢", "٤٢"), ("۲", "۴۲"), ("२", "४२"), ("๒", "๔๒"), ("２", "４２")];
    for (step, number) in digits {
        let codes = dashes.map(|dash| format!("{step}{dash}{number}"));
        let spelt = [format!("step={step}&set={number}"), format!("Step {step} set {number}")];
        for code in codes.iter().chain(&spelt) {
            for around in ["@", "#@", " @\n", "Set @.", "“@”", "(@)", "练习@", "https://a.org/7/#@"]
            {
                let text = around.replace('@', code);
                for is_pasted in [false, true] {
                    assert_eq!(read(&text, is_pasted).map(|link| link.opens), Ok(set), "{text}");
                }
            }
        }
    }
    for text in ["5×5", "2 42", "2-", "2-42-7", "2026-12-30", "#part-2-1", "a.org/2-1/"] {
        assert_eq!(read(text, true), Err(LinkError::NoPosition), "{text}");
    }
    assert_eq!(read("9-42", true), Err(LinkError::BadValue(Key::Step)));
    assert_eq!(read("#24-1", false), Err(LinkError::BadValue(Key::Step)));
    assert_eq!(read("2-0", true), Err(LinkError::BadValue(Key::Set)));
}

#[test]
fn a_bad_daily_or_set_names_its_cause() {
    for value in ["", "0", "-1", "x", "2x", "1.5", "1,000", "3 6", "100000", "4294967297"] {
        for (text, key) in [
            (format!("day={value}"), Key::Day),
            (format!("set=1&step={value}"), Key::Step),
            (format!("step=1&set={value}"), Key::Set),
        ] {
            assert_eq!(read(&text, true), Err(LinkError::BadValue(key)), "{text}");
        }
    }
    for (text, error) in [
        ("step=9&set=1", LinkError::BadValue(Key::Step)),
        ("step=257&set=1", LinkError::BadValue(Key::Step)),
        ("step=1&set=10000", LinkError::BadValue(Key::Set)),
        ("step=5", LinkError::HalfASet),
        ("set=42", LinkError::HalfASet),
        ("step=5&se", LinkError::Cut),
        ("day=1&day=2", LinkError::Repeated(Key::Day)),
        ("day=1&size=5", LinkError::Mixed),
        ("day=1&step=5&set=42", LinkError::Mixed),
        ("step=5&set=42&moves=a1", LinkError::Mixed),
    ] {
        assert_eq!(read(text, true), Err(error), "{text}");
    }
}

#[test]
fn the_limit_counts_an_address_as_typed_and_a_paste_as_its_field_does() {
    let is_too_long = |text: &str, is_pasted| match read(text, is_pasted) {
        Ok(_) => false,
        Err(error) => error == LinkError::TooLong || panic!("{error:?}"),
    };
    // After its `#`, this has ten characters.
    let padded = |piece: &str, count| format!("#size=5&xy={}", piece.repeat(count));
    for piece in ["y", "%20", "%C3%A9", "%E4%BD%A0", "%F0%9F%8E%89", "你"] {
        let verdicts = [1_990, 1_991].map(|count| is_too_long(&padded(piece, count), false));
        assert_eq!(verdicts, [false, true], "{piece}");
    }
    for (piece, most) in [("y", 1_989), ("你", 1_989), ("🎉", 994), ("%20", 663)] {
        let verdicts = [most, most + 1].map(|count| is_too_long(&padded(piece, count), true));
        assert_eq!(verdicts, [false, true], "{piece}");
    }
    assert!(is_too_long(&padded("%80", 30_000), false));
}

#[test]
fn every_impossible_link_names_its_cause() {
    let bad_move = |number, fault| LinkError::BadMove(BadMove { number, fault });
    let illegal =
        |number, name: &[u8; 2], why| bad_move(number, MoveFault::Illegal { name: *name, why });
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
        ("moves=c3&b2", LinkError::Repeated(Key::Moves)),
        ("#first=o&moves=a1 #size=5&moves=a1", LinkError::Mixed),
        ("you=z", LinkError::BadValue(Key::You)),
        ("marks=two&moves=a1b2", LinkError::BadValue(Key::Marks)),
        ("marks=1&moves=a1b2", LinkError::BadValue(Key::Marks)),
        ("moves=a1 b2&marks=1", LinkError::BadValue(Key::Marks)),
        ("marks=2&moves=a1a1", illegal(2, b"a1", IllegalMove::Taken)),
        ("moves=a1&first", LinkError::Cut),
        ("#size=5&moves=c3b2d4&fir", LinkError::Cut),
        ("#size=5&amp;moves=c3b2d4&amp;fir can you win?", LinkError::Cut),
        ("#size=5&moves=c3…d4&first=o", LinkError::Cut),
        ("#size=5&moves=c3...d4&first=o", LinkError::Cut),
        ("#size=5&…&moves=c3", LinkError::Cut),
        ("#marks=1&size=5…ard&moves=c3", LinkError::Cut),
        ("#siz=5&moves=c3b2", LinkError::Cut),
        ("#size=5&move=c3b2", LinkError::Cut),
        ("#move=c3b2", LinkError::Cut),
        ("#size:5&moves=c3b2", LinkError::Cut),
        ("#marks=2&moves=c3b2&fir=o", LinkError::Cut),
        ("#size=5&moves=c3b2…", bad_move(3, MoveFault::Unreadable)),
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
        ("?v=2", LinkError::NoPosition),
        (&"y".repeat(2_001), LinkError::TooLong),
    ] {
        assert_eq!(open(text), Err(error), "{text}");
    }
}

#[test]
fn no_text_panics_or_changes_what_is_stored() {
    const PIECES: [&str; 20] = [
        "#", "&", "=", "%", "%f", "%ff", "%00", "moves=", "size=", "5", "a1", "e5", "b", " ", "é",
        "vs=hard", "marks=", "0", "…", "day=",
    ];
    let (mut rng, mut tab) = (Rng::new(11), Tab::new());
    let stored = tab.play("a1").store.values();
    for _ in 0..sweep(20_000, 500_000) {
        let text: String = (0..rng.below(9)).map(|_| PIECES[rng.below(PIECES.len())]).collect();
        tab.send(Event::Paste(&text)).send(Event::Paste(&plain(&text, true))).take_news();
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
        ("marks=2&vs=medium&moves=a1b2", false)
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
