//! Has the browser undo a link's percent codes, full-width forms and capitals, for the engine.

use alloc::string::String;

use common::dom::{required, well_formed};
use engine::app::Link;
use engine::names::push_char;
use js_sys::JsString;
use web_sys::UrlSearchParams;

/// The first percent codes are the browser's own, and do not count towards the link's length.
pub fn of_address(link: &str) -> String {
    plain(plainer(link), false)
}

pub fn of_paste(text: String) -> String {
    plain(text, true)
}

/// Mail and chat may encode a link more than once. One that is too long is left for the engine to
/// refuse.
fn plain(mut text: String, is_pasted: bool) -> String {
    while !Link::is_too_long(&text, is_pasted) {
        let next = plainer(&text);
        if next == text {
            break;
        }
        text = next;
    }
    text
}

fn plainer(text: &str) -> String {
    // It is decoded as the one value of a query, since `decodeURIComponent` refuses "100% sure".
    let mut query = String::new();
    push_char(&mut query, '=');
    query.push_str(text);
    let query =
        JsString::from(query.as_str()).normalize("NFKC").to_lower_case().replace_all("&", "%26");
    let parameters = well_formed(UrlSearchParams::new_with_str(&required(query.as_string())));
    required(parameters.get(""))
}
