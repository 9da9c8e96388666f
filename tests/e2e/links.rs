//! Opening and sharing positions.

use browser_tests::{Launch, Page};

#[test]
fn the_address_never_names_a_position_that_has_left_the_board() {
    let page = Launch::from_disk().link("#moves=b2").open();
    assert_eq!(page.link_in_address(), "#moves=b2");
    page.mark("a1");
    assert_eq!(page.link_in_address(), "");

    page.go_to_link("moves=b2");
    assert_eq!([page.board(), page.link_in_address()], ["... .X. ...", "#moves=b2"]);
    page.paste("moves=a1");
    assert_eq!([page.board(), page.link_in_address()], ["X.. ... ...", ""]);

    // The same link opens its puzzle again after Next puzzle.
    for _ in 0..2 {
        page.go_to_link("moves=a1b2c3&puzzle=1");
        page.advance(0);
        assert_eq!([page.status(), page.board()], ["Find the draw", "X.. .O. ..X"]);
        page.play("b1");
        page.press("Next puzzle");
        assert_eq!(page.link_in_address(), "");
    }
}

#[test]
fn back_leaves_practice_whether_or_not_the_address_still_names_it() {
    let page = Launch::from_disk().open();
    page.play("a1");
    let board = page.board();
    for (link, moves) in [("moves=b2", 0), ("moves=b2", 1), ("step=1&set=1", 1)] {
        page.go_to_link(link);
        page.advance(0);
        for _ in 0..moves {
            page.play(&page.cells("[data-cell]:not([data-mark])")[..2]);
        }
        page.back();
        page.wait_for("$('[data-mode=round]')");
        assert_eq!([page.board(), page.link_in_address()], [board.as_str(), ""], "{link}");
    }
}

#[test]
fn share_gives_the_whole_link_when_hosted_and_only_the_code_from_disk() {
    for (launch, hosted) in [(Launch::from_disk(), false), (Launch::over_http(), true)] {
        let page = launch.link("#moves=B2,a1").open();
        page.press("Share");
        let base = if hosted { page.host.url() } else { "" };
        let link = format!("{base}#marks=2&moves=b2a1");
        page.run("addEventListener('copy', ({ target }) => probe.copied = target.value.slice(target.selectionStart, target.selectionEnd))");
        page.press("Copy");
        assert_eq!((page.string("probe.copied"), page.text("#fault")), (link, "Copied".into()));
    }
}

#[test]
fn an_impossible_link_names_its_cause_over_a_working_game() {
    let page = Launch::from_disk().link("#moves=a1b2a1").open();
    assert_eq!(page.text("#notice"), "That link cannot be opened: move 3, a1, is already taken.");
    for (link, cause) in [
        ("moves=d4", "move 1, d4, is off the board"),
        ("moves=a1a2b1b2c1c2", "move 6, c2, comes after the game is over"),
        ("moves=a1b", "move 2 is not a letter and a digit, such as b2"),
        ("marks=2&moves=a1", "part of it is cut off"),
        ("day=0", "day must be 1 to 99999"),
        ("step=5", "it needs both step and set"),
        ("day=1&size=5", "it names more than one position or puzzle"),
        ("size=4", "size must be 3 or 5"),
        ("vs=<img src=x onerror=alert(1)>", "vs must be friend, easy, medium, hard or link"),
        (&"moves=a1".repeat(300), "it is too long, at over 2,000 characters"),
    ] {
        page.go_to_link(link);
        assert_eq!(page.text("#notice"), format!("That link cannot be opened: {cause}."));
    }
    page.press("OK");
    assert_eq!(page.text("#notice"), "");
    page.paste("<b>hello</b>");
    assert!(page.text("#share").contains("holds no position") && page.holds("$('#share').open"));
    page.press("Close");
    assert!(page.holds("!$('img, #notice *')"));
    page.mark("b2");
    assert_eq!((page.board(), page.text("#notice")), ("... .X. ...".into(), String::new()));
}

#[test]
fn a_link_after_a_question_mark_opens_and_is_cleared_like_any_other() {
    let page = Launch::over_http().link("?size=5&moves=c3b2a1&first=o&vs=hard").open();
    assert_eq!(page.cells("[data-cell][data-mark=o]"), "a1 c3");
    assert_eq!(page.link_in_address(), "?size=5&moves=c3b2a1&first=o&vs=hard");
    page.press("Back to my game");
    assert_eq!(page.string("location.href"), page.host.url());
}

#[test]
fn a_link_that_chat_has_added_to_opens_from_the_address_bar() {
    let page =
        Launch::from_disk().link("#size=5x5&moves=c3b2ａ１&first=o&vs=hard can you win?").open();
    assert_eq!([page.cells("[data-cell][data-mark=o]"), page.text("#notice")], ["a1 c3", ""]);
}

#[test]
fn the_browser_undoes_percent_codes_capitals_and_full_width_forms() {
    let page = Launch::from_disk().open();
    for text in [
        "SIZE=5&Moves=C3%20B2 100% sure",
        "size%253D5%2526moves%253Dc3b2",
        "ＳＩＺＥ＝５％２６ｍｏｖｅｓ＝ｃ３ｂ２",
        "size=5&x=%ff%&moves=c3+b2%F0%9F%8E%89",
    ] {
        for open in [Page::paste, Page::go_to_link] {
            open(&page, text);
            assert_eq!(page.cells("[data-cell][data-mark]"), "b2 c3", "{text}");
            page.restart();
        }
    }
    page.paste("٢–٤٢");
    page.advance(0);
    assert!(page.text("#ladder").contains("1 of 6"));
}

#[test]
fn an_address_is_counted_as_typed_and_a_huge_one_is_refused() {
    let page = Launch::from_disk().open();
    page.go_to_link(&format!("moves=b2 {}", "你".repeat(300)));
    assert_eq!((page.board(), page.text("#notice")), ("... .X. ...".into(), String::new()));
    page.press("Back to my game");
    page.go_to_link(&format!("moves=a1&x={}", "y".repeat(120_000)));
    assert!(page.text("#notice").contains("it is too long"));
    page.mark("c3");
    assert_eq!(page.board(), "... ... ..X");
}

#[test]
fn share_forgets_the_code_that_it_last_opened() {
    let page = Launch::from_disk().open();
    for (code, board) in [("moves=a1", "X.. ... ..."), ("moves=c3", "... ... ..X")] {
        page.press("Share");
        page.click("#paste");
        page.type_keys(code);
        page.press("Open");
        assert_eq!(page.board(), board);
        page.press("Back to my game");
    }
}

mod thorough {
    use super::*;

    #[test]
    fn a_link_opened_or_pasted_in_mid_round_is_practice_and_the_round_comes_back() {
        for launch in [Launch::from_disk(), Launch::over_http()] {
            let page = launch.open();
            page.play("a1");
            let (board, stored) = (page.board(), page.stored());
            for open in [Page::go_to_link, Page::paste] {
                open(&page, "#size=5&moves=c3b2d4&first=o&vs=hard&coach=1");
                assert_eq!(page.board(), "..... .X... ..O.. ...O. .....");
                assert_eq!(page.buttons("[aria-pressed=true]"), ["Hard", "5×5 Mode", "Coach"]);
                assert_eq!(page.text("#practice"), "Practice: not counted");
                page.play_out();
                page.press("Back to my game");
                assert_eq!((page.board(), page.stored()), (board.clone(), stored.clone()));
                assert_eq!(page.buttons("[aria-pressed=true]"), ["Medium", "Timer"]);
                assert_eq!(page.string("location.href"), page.host.url());
            }
        }
    }
}
