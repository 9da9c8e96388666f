//! Tests share browsers, so nothing may pass from one test to the next.

use browser_tests::Launch;

#[test]
fn a_cleaned_browser_has_no_storage_history_or_window_size_of_the_last_test() {
    let page = Launch::from_disk().open();
    let state = "[{ ...localStorage }, sessionStorage.length, window.name, outerWidth]";
    let fresh = page.eval(state);
    page.play("a1");
    page.open_second_tab();
    page.run(
        "localStorage.left = sessionStorage.left = window.name = 'behind';
         for (const step of 'abcde') history.pushState(step, '');",
    );
    page.resize_window(700, 700);

    page.clean_browser();
    page.navigate(page.host.url());
    page.wait_until_ready();
    assert_eq!((page.eval(state), page.board()), (fresh, "... ... ...".into()));
    assert!(page.number("history.length") <= 2.0);
}
