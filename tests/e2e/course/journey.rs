//! From "Start" to the certificate, from disk, on a phone's screen.

use browser_tests::keys;
use browser_tests::pupil::{self, Hands};

fn from_start_to_the_certificate(code: &str, hands: Hands) {
    let page = pupil::from_disk(&format!("{code}/learn/index.html"));
    page.use_window(390, 664);
    let lessons = pupil::lessons(&page);
    assert_eq!(page.stars(), "0".repeat(8));
    assert!(page.holds("$('#go').getBoundingClientRect().bottom < innerHeight"));
    if hands == Hands::Keyboard {
        page.tab_to("#go");
    }
    for name in lessons.iter().map(String::as_str).chain(["test"]) {
        page.arrive_at(name, || match hands {
            Hands::Mouse => page.click("[data-next]"),
            Hands::Keyboard => page.type_unchecked(keys::ENTER),
        });
        page.finish_cards(hands);
        assert_eq!(page.attribute("#card", "data-stars"), "3", "{name}");
    }
    assert!(page.holds("$('.certificate').offsetParent"));

    page.arrive_at("report", || page.follow(".to-report"));
    assert_eq!(page.stars(), "3".repeat(8));
    assert_eq!(page.number("$$('table [data-grade=c]').length"), 52.0);
    page.arrive_at("index", || page.follow(".home"));
    assert_eq!(page.stars(), "3".repeat(8));
    assert_eq!(page.attribute("#go", "href"), "report.html");
}

#[test]
fn the_first_lesson_is_played_and_leads_to_the_second() {
    let page = pupil::from_disk("en/learn/index.html");
    page.use_window(390, 664);
    page.arrive_at("finish-a-line", || page.click("[data-next]"));
    page.finish_cards(Hands::Mouse);
    assert_eq!(page.attribute("#card", "data-stars"), "3");
    page.arrive_at("block", || page.click("[data-next]"));
}

mod thorough {
    use super::*;

    #[test]
    fn by_the_main_button_and_the_board() {
        from_start_to_the_certificate("en", Hands::Mouse);
    }

    #[test]
    fn by_keyboard() {
        from_start_to_the_certificate("en", Hands::Keyboard);
    }

    #[test]
    fn in_arabic() {
        from_start_to_the_certificate("ar", Hands::Mouse);
    }
}
