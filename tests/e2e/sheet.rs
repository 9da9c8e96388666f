//! Sending a result: by the device's share sheet, or by Share where that fails.

use browser_tests::scenes::Scene;
use browser_tests::{Launch, Page};

const RESULT: &str = "Tic-Tac-Toe Daily #363 💡✅ #day=363";

/// Presses Share result on a device whose sheet gives this answer.
fn share_result(page: &Page, answer: &str) {
    page.run(&format!(
        "probe.shared = [];
         navigator.share = ({{ text }}) => {{ probe.shared.push(text); return {answer}; }};"
    ));
    page.press("Share result");
}

fn is_share_open(page: &Page) -> bool {
    page.holds("$('#share').open")
}

#[test]
fn the_sheet_gets_the_result_and_share_opens_only_if_it_is_refused_or_absent() {
    let page = Launch::from_disk().open();
    Scene::named("daily-solved").enter(&page, 3);
    for (answer, opens_share) in [
        ("Promise.resolve()", false),
        ("Promise.reject(new DOMException('closed', 'AbortError'))", false),
        ("Promise.reject(new DOMException('refused', 'NotAllowedError'))", true),
    ] {
        share_result(&page, answer);
        assert_eq!(page.strings("probe.shared"), [RESULT], "{answer}");
        assert_eq!(is_share_open(&page), opens_share, "{answer}");
    }
    page.press("Close");

    page.run("navigator.share = undefined");
    page.press("Share result");
    assert_eq!((is_share_open(&page), page.string("$('#link').value")), (true, RESULT.into()));
}

#[test]
fn a_double_click_asks_for_one_sheet() {
    let page = Launch::from_disk().open();
    Scene::named("daily-solved").enter(&page, 3);
    share_result(&page, "Promise.resolve()");
    page.run("$('[data-sheet]:not([hidden])').dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true, cancelable: true }))");
    assert_eq!(page.strings("probe.shared"), [RESULT]);
}

#[test]
fn a_copy_that_fails_says_so_and_leaves_the_text_selected() {
    let page = Launch::from_disk().link("#moves=b2").open();
    page.press("Share");
    page.run("document.execCommand = () => false");
    page.press("Copy");
    assert_eq!(page.text("#fault"), "That did not copy. The text is selected: copy it yourself.");
    assert!(
        page.holds(
            "$('#link').selectionEnd - $('#link').selectionStart === $('#link').value.length"
        )
    );
}

#[test]
fn a_chat_finds_a_title_and_a_description_without_running_the_page() {
    let page = Launch::over_http().open();
    for (property, own) in
        [("title", "document.title"), ("description", "$('[name=description]').content")]
    {
        assert_eq!(
            page.attribute(&format!("[property='og:{property}']"), "content"),
            page.string(own)
        );
        assert!(page.host.files()["index.html"].contains(&format!("og:{property}")));
    }
}
