//! The live region, `#live`, through which a screen reader hears what has happened.

use crate::dom::Node;

/// By the time that this many messages have followed one, it has been heard.
const MESSAGES_KEPT: usize = 4;

/// Adds a message. None is swapped in, so a screen reader queues them and cuts none off.
pub fn announce(root: &Node, message: &str) {
    let region = root.at("#live");
    if region.find_nth("p", MESSAGES_KEPT - 1).is_some() {
        region.at("p").remove();
    }
    region.add("p").set_text(message);
}
