//! The field for a set's code, on the contents page.

use browser_tests::hosting::GAME;
use browser_tests::{course, keys, sweep};

#[test]
fn a_code_opens_its_set_however_it_is_typed_and_anything_else_is_told_so() {
    let page = course::open(course::on_disk());
    let open_contents = || {
        page.visit("en/learn/index.html");
        page.wait_on_any_page("$('#code')");
    };
    let type_in = |text| {
        page.run("$('#code').value = ''; $('#code').focus()");
        page.type_unchecked(text);
    };
    let codes = ["2-42", "#step=2&set=42", "٢–٤٢", " ２ー４２ ", "2 42", "Set 2-42"];
    for typed in codes.into_iter().take(sweep(2, codes.len())) {
        open_contents();
        type_in(typed);
        page.leave_by("#set-code button", GAME);
        page.wait_for("$('#ladder').textContent.includes('Set 2-42')");
    }
    open_contents();
    for typed in ["", "242", "b2a1", "set=3&step=2", "2-4-2"] {
        type_in(typed);
        page.type_unchecked(keys::ENTER);
        page.wait_for("$('#code-fault').textContent.includes('two numbers')");
        assert_eq!(page.string("$('#code').value"), typed);
        page.type_unchecked("1");
        page.wait_for("!$('#code-fault').textContent");
    }
    type_in("24-1");
    page.leave_by("#set-code button", GAME);
    assert!(page.text("#notice").contains("step"), "{}", page.text("#notice"));
}
