//! Playing a friend by link, in two browsers that share nothing else.

use browser_tests::{Host, Launch, Page};

/// Presses "Send move" where there is no share sheet, and returns what it gives.
fn send(page: &Page) -> String {
    page.click("[data-do=send][data-next]");
    let text = page.string("$('#share[open] #link').value");
    page.click("#share [data-do=close]");
    text
}

/// A whole link is followed, as from a chat. A code is pasted.
fn receive(page: &Page, text: &str) {
    if text.starts_with('#') {
        page.paste(text);
    } else {
        page.navigate(text);
        page.wait_for("$('#app[data-ready]') && history.state");
    }
}

/// Each makes a move in turn, and sends it.
fn play(players: [&Page; 2], moves: &str) {
    for (turn, cell) in moves.split(' ').enumerate() {
        let (mover, friend) = (players[turn % 2], players[1 - turn % 2]);
        mover.mark(cell);
        receive(friend, &send(mover));
        assert_eq!([friend.board(), friend.cells("[data-last]")], [mover.board(), cell.into()]);
    }
}

#[test]
fn two_profiles_play_a_game_are_told_opposite_results_review_it_and_play_a_rematch() {
    let (ann, ben) = (Launch::over_http().open(), Launch::over_http().open());
    ann.press("2 Player");
    let stored = ann.stored();
    ann.press("Play by link");
    assert_eq!([ann.status(), ann.text("#note")], ["Your turn", "Game by link. You play X."]);
    ann.mark("a1");
    ann.reload();
    ann.run("$('[data-cell=c3]').focus()");
    ann.type_keys("9hr");
    assert_eq!([ann.board(), ann.status()], ["X.. ... ...", "Your friend's turn"]);
    let link = send(&ann);
    assert_eq!(link, format!("{}#marks=1&vs=link&moves=a1", ann.host.url()));

    receive(&ben, &link);
    assert_eq!([ben.status(), ben.text("#note")], ["Your turn", "Game by link. You play O."]);
    assert_eq!(ben.buttons("#board ~ * button"), ["Undo", "Back to my game"]);
    play([&ben, &ann], "a2 b1 b2 c1");
    assert_eq!([ann.status(), ben.status()], ["You Win!", "Your Friend Wins!"]);
    let last_tone = |page: &Page| page.tones().pop().unwrap();
    assert_eq!([last_tone(&ann), last_tone(&ben)], ["sine 784 120", "sine 262 120"]);
    assert_eq!([&ann, &ben].map(|page| page.holds("$('[data-lost]')")), [false, true]);
    for page in [&ann, &ben] {
        page.press("Review");
        page.advance(0);
        assert_eq!(page.status(), "Move 2 of 5: a2");
        page.press("Back");
        page.wait_for("history.state.includes('depth=1')");
    }

    ben.press("Rematch");
    play([&ben, &ann], "b2");
    assert_eq!(ann.text("#note"), "Game by link. You play X.");
    assert_eq!((ann.stored(), ben.stored().to_string()), (stored, "{}".into()));

    ben.paste(&link[..link.len() - 2]);
    assert_eq!(ben.text("#fault"), "That link cannot be opened: part of it is cut off.");
}

mod thorough {
    use super::*;

    #[test]
    fn a_game_on_the_large_board_goes_by_codes_from_disk_between_two_languages() {
        let english = Launch::from_disk().open();
        let spanish = Launch::on(Host::in_language("es")).open();
        for button in ["5×5 Mode", "Share", "Play by link"] {
            english.press(button);
        }
        play([&english, &spanish], "a1 b2 e1 c2 a5 d2 e5 e2");
        assert_eq!([english.status(), spanish.status()], ["Your Friend Wins!", "¡Ganaste!"]);

        english.press("Rematch");
        let code = send(&english);
        assert_eq!(code, "#marks=0&size=5&first=o&vs=link&moves=");
        receive(&spanish, &code);
        play([&spanish, &english], "c3 b2");
        assert_eq!(spanish.board(), "..... .X... ..O.. ..... .....");
    }
}
