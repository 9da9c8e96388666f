//! What a link between the course's pages carries after its `#`: `again`, then `&progress=…`.
//!
//! Firefox gives each local file a store of its own, and a blocked store keeps nothing. There the
//! progress travels in the links, without the pupil's name. Anywhere else a link cannot change it.

use alloc::string::String;

use common::dom::Node;
use logic::Problem;
use wasm_bindgen::JsValue;

use crate::Page;

/// The link leads to something that the pupil has finished.
const AGAIN: &str = "again";
const PROGRESS: &str = "&progress=";

fn carries_progress(page: &Page) -> bool {
    page.browser.address().starts_with("file:") || page.keeper.problem() == Some(Problem::NotSaving)
}

/// An address, and what follows its `#`.
fn split(address: &str) -> (&str, &str) {
    address.split_once('#').unwrap_or((address, ""))
}

/// Takes in what the address carries, and removes it. Returns whether it had [`AGAIN`].
pub fn arrive(page: &mut Page) -> bool {
    let address = page.browser.address();
    let (bare, fragment) = split(&address);
    let rest = fragment.strip_prefix(AGAIN);
    let progress = rest.unwrap_or(fragment).strip_prefix(PROGRESS);
    if let Some(progress) = progress
        && carries_progress(page)
    {
        page.keeper.merge_link(progress);
    }
    if (rest.is_some() || progress.is_some())
        && let Ok(history) = page.browser.window.history()
    {
        // A sandbox may refuse, and then only the address is untidy.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(bare));
    }
    rest.is_some()
}

/// Fills in the link that is about to be followed, if `target` is in one.
pub fn prepare(page: &Page, target: &Node) {
    let Some(link) = target.closest("a[data-to],a[hreflang],.home") else { return };
    let mut fragment = String::new();
    if page.keeper.progress().record(&link.get("data-to")).stars > 0 {
        fragment += AGAIN;
    }
    if carries_progress(page) && *page.keeper.progress() != Default::default() {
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
