//! A visitor's steps on a site whose addresses the host may change.

use serde_json::json;

use crate::browser::Browser;
use crate::{Page, wait_until};

impl Page {
    /// Clicks a link, and waits for a new page on which `condition` holds.
    pub fn leave_by(&self, link: &str, condition: &str) {
        self.run_by_driver("window.isLeft = true");
        // Not `click`, which in WebKit waits for word from the page that is being left.
        self.click_by_driver(&format!("$({link:?})"));
        self.wait_on_any_page(&format!("!window.isLeft && {condition}"));
    }

    /// Waits, through any redirects, until a page has loaded on which `condition` holds.
    pub fn wait_on_any_page(&self, condition: &str) {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
             return document.readyState === 'complete' && Boolean({condition});"
        );
        let script = json!({ "script": script, "args": [] });
        // A page that is being left cannot answer.
        wait_until(condition, || {
            self.driver.try_post("execute/sync", &script) == Some(true.into())
        });
    }

    /// Uses the menu on a page of the course, or Settings in the game.
    pub fn choose_language(&self, code: &str) {
        let in_game = self.holds("$('#settings')");
        self.click(if in_game { "[value='#settings']" } else { "#language summary" });
        let is_there = format!("$('html').lang === '{code}' && $('a[hreflang]')");
        self.leave_by(&format!("a[hreflang={code}]"), &is_there);
    }

    /// Waits until the root's worker and the language's are at work, and have looked for newer ones.
    pub fn wait_until_stored(&self, code: &str) {
        let scopes = [self.address_of(""), self.address_of(&format!("{code}/"))];
        self.wait_for(&format!(
            "Promise.all({scopes:?}.map(async (scope) => {{
                const found = await navigator.serviceWorker.getRegistration(scope);
                if (found?.scope !== scope || !found.active) return false;
                // Once for each page, or a build that fails would be on its way for ever.
                await ((window.updates ??= {{}})[scope] ??= found.update().catch(() => {{}}));
                const newer = found.installing ?? found.waiting;
                return found.active.state === 'activated' && (!newer || newer.state === 'redundant');
            }})).then((all) => all.every(Boolean))"
        ));
    }

    /// The sandboxes that the site can run in. In WebKit, a policy's `'self'` matches nothing in a
    /// frame that has no origin.
    pub fn sandboxes(&self) -> &'static [&'static str] {
        let all = &["allow-scripts allow-same-origin", "allow-scripts"];
        if self.driver.browser == Browser::WebKit { &all[..1] } else { all }
    }

    /// Turns to the page's first frame. There, only this file's steps may be taken.
    pub fn enter_frame(&self) {
        self.driver.post("frame", json!({ "id": 0 }));
    }

    pub fn click_in_frame(&self, selector: &str) {
        self.click_by_driver(&format!("$({selector:?})"));
    }

    pub fn leave_frame(&self) {
        self.driver.post("frame", json!({ "id": null }));
    }
}
