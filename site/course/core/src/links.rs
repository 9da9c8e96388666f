//! What a link between the course's pages carries after its `#`: a word, then `&progress=…`.
//!
//! Firefox gives each local file a store of its own, and a blocked or full store keeps nothing. There
//! the progress travels in the links, without the pupil's name. Anywhere else a link cannot change it.

use alloc::string::String;

use common::dom::Node;
use logic::Problem;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::{Page, store};

/// The link leads to something that the pupil has finished.
const AGAIN: &str = "again";
/// The page is only to take in the progress, and then to go back.
const RETURN: &str = "return";
const PROGRESS: &str = "progress=";

fn is_on_disk(page: &Page) -> bool {
    page.browser.address().starts_with("file:")
}

fn carries_progress(page: &Page) -> bool {
    is_on_disk(page) || page.keeper.problem() == Some(Problem::NotSaving)
}

/// An address, and what follows its `#`.
fn split(address: &str) -> (&str, &str) {
    address.split_once('#').unwrap_or((address, ""))
}

/// Takes in what the address carries, and removes it. Returns whether it had [`AGAIN`].
pub fn arrive(page: &mut Page) -> bool {
    let address = page.browser.address();
    let (bare, fragment) = split(&address);
    let (word, rest) = fragment.split_once('&').unwrap_or((fragment, ""));
    let progress = rest.strip_prefix(PROGRESS).unwrap_or_default();
    if !progress.is_empty() && (carries_progress(page) || store::is_full(&page.browser, progress)) {
        page.keeper.merge_link(progress);
    }
    if (word == AGAIN || !progress.is_empty())
        && let Ok(history) = page.browser.window.history()
    {
        // A sandbox may refuse, and then only the address is untidy.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(bare));
        if word == RETURN {
            let _ = history.back();
        }
    }
    word == AGAIN
}

/// Where each page has a store of its own, takes the progress to the contents and comes back. The
/// next pupil starts there, and would else add their work to a record that has been cleared.
pub fn tell_contents(page: &Page) {
    let agent = page.browser.window.navigator().user_agent().unwrap_or_default();
    if is_on_disk(page) && agent.split(' ').any(|product| product.starts_with("Firefox/")) {
        let link = page.root.at(".home");
        fill_in(page, &link, RETURN);
        link.as_a::<HtmlElement>().click();
    }
}

/// Fills in the link that is about to be followed, if `target` is in one.
pub fn prepare(page: &Page, target: &Node) {
    if let Some(link) = target.closest("a[data-to],a[hreflang],.home") {
        let is_finished = page.keeper.progress().record(&link.get("data-to")).stars > 0;
        fill_in(page, &link, if is_finished { AGAIN } else { "" });
    }
}

fn fill_in(page: &Page, link: &Node, word: &str) {
    let mut fragment = String::from(word);
    if carries_progress(page) && *page.keeper.progress() != Default::default() {
        fragment += "&";
        fragment += PROGRESS;
        fragment += &page.keeper.link();
    }
    let mut address = String::from(split(&link.get("href")).0);
    if !fragment.is_empty() {
        address += "#";
        address += &fragment;
    }
    link.set("href", &address);
}
