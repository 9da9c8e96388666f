//! The larger board, and the search that runs behind it.

use browser_tests::{Launch, Page};

fn open(level: &str) -> Page {
    let page = Launch::from_disk().open();
    page.press("5×5 Mode");
    page.press(level);
    page
}

#[test]
fn the_toggle_changes_the_board_and_says_the_rule() {
    let page = open("Medium");
    assert_eq!(page.board(), "..... ..... ..... ..... .....");
    assert_eq!(page.text("#rule"), "Four in a row wins");
    page.press("5×5 Mode");
    assert_eq!(
        (page.board(), page.text("#rule")),
        ("... ... ...".into(), "Three in a row wins".into())
    );
}

/// The empty cell that does most against O's lines, which is enough to hold a draw.
const BUSIEST_CELL: &str = "$$('[data-cell]:not([data-mark])').map((cell) => {
    const [x, y] = [...cell.dataset.cell].map((char) => char.charCodeAt());
    let danger = 0;
    for (const [right, down] of [[1, 0], [0, 1], [1, 1], [1, -1]]) for (const back of [0, 1, 2, 3]) {
        const line = [0, 1, 2, 3].map((step) => String.fromCharCode(x + right * (step - back), y + down * (step - back)))
            .map((name) => $(`[data-cell='${name}']`));
        if (line.every((on) => on && on.dataset.mark !== 'x')) danger += 3 ** line.filter((on) => on.dataset.mark).length;
    }
    return [danger, cell.dataset.cell];
}).sort((a, b) => b[0] - a[0])[0][1]";

#[test]
fn the_page_takes_input_while_hard_thinks() {
    let page = open("Hard");
    page.mark("b1");
    assert!(!page.holds("probe.advance(0, 2)"), "the search should need more than two slices");
    page.press("New Game");
    page.advance(2_000);
    assert_eq!(
        (page.board().replace(['.', ' '], ""), page.status()),
        ("".into(), "Your turn".into())
    );
}

mod thorough {
    use super::*;

    #[test]
    fn it_is_played_to_a_win_a_loss_and_a_draw() {
        let page = open("Easy");
        page.play("a1");
        page.play_out();
        assert_eq!(page.status(), "You Win!");

        page.press("Hard");
        page.play_out();
        assert_eq!(page.status(), "AI Wins!");
        assert!(page.cells("[data-won][data-mark=o]").split(' ').count() >= 4);

        page.restart();
        while !page.is_over() {
            page.play(&page.string(BUSIEST_CELL));
        }
        assert_eq!(page.status(), "It's a Draw!");
        assert_eq!(page.text("#score"), "You: 1 — AI: 1 — Draws: 1");
    }
}
