//! What can be done to the game: mouse, keys and touch as a player's would arrive, and time.

use serde_json::{Value, json};

use crate::Page;
use crate::browser::Browser;
use crate::driver::wait_until;

/// WebDriver's codes for keys that are not characters.
pub mod keys {
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e007}";
    pub const SHIFT: &str = "\u{e008}";
    pub const CONTROL: &str = "\u{e009}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const END: &str = "\u{e010}";
    pub const HOME: &str = "\u{e011}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
}

impl Page {
    pub fn click(&self, selector: &str) {
        self.click_element(&format!("$({selector:?})"));
    }

    /// Clicks the button on show that has this accessible name.
    pub fn press(&self, name: &str) {
        self.click_element(&format!(
            "$$('button').findLast((button) => button.offsetParent && nameOf(button) === {name:?})"
        ));
    }

    fn click_element(&self, expression: &str) {
        match self.driver.browser {
            Browser::Chromium => self.click_by_devtools(expression),
            Browser::Firefox => self.click_by_driver(expression),
            // Its driver may answer before the page has had the click.
            Browser::WebKit => self.until_clicked(|| self.click_by_driver(expression)),
        }
    }

    pub(crate) fn click_by_driver(&self, expression: &str) {
        let element = self.run_by_driver(&format!("return ({expression});"));
        let id = element.as_object().and_then(|reference| reference.values().next()?.as_str());
        let id = id.unwrap_or_else(|| panic!("nothing to click: {expression}"));
        self.driver.post(&format!("element/{id}/click"), json!({}));
    }

    /// The same real mouse events as the driver's click, with far fewer calls to the page.
    fn click_by_devtools(&self, expression: &str) {
        let aim = format!(
            "const target = {expression};
             if (!target) throw Error('nothing to click');
             target.scrollIntoView({{ block: 'nearest', inline: 'nearest', behavior: 'instant' }});
             const box = target.getBoundingClientRect();
             const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
             return target.contains(document.elementFromPoint(x, y)) ? {{ x, y }} : null;"
        );
        let mut event = Value::Null;
        wait_until(&format!("nothing to cover {expression}"), || {
            event = self.run(&aim);
            !event.is_null()
        });
        (event["button"], event["clickCount"]) = ("left".into(), 1.into());
        for kind in ["mousePressed", "mouseReleased"] {
            event["type"] = kind.into();
            self.devtools("Input.dispatchMouseEvent", event.clone());
        }
    }

    fn until_clicked(&self, act: impl FnOnce()) {
        self.run("window.clicked = false; addEventListener('click', () => window.clicked = true, { once: true });");
        act();
        // After a link, the new page has no such name.
        self.wait_for("window.clicked !== false");
    }

    /// Clicks each of the named cells, with no time between.
    pub fn mark(&self, cells: &str) {
        for cell in cells.split(' ') {
            self.click(&format!("[data-cell={cell}]"));
        }
    }

    /// Clicks each of the named cells, and lets the AI answer each.
    pub fn play(&self, cells: &str) {
        for cell in cells.split(' ') {
            self.mark(cell);
            self.await_reply();
        }
    }

    /// Takes the first empty cell until the round ends.
    pub fn play_out(&self) {
        while !self.is_over() {
            self.play(&self.cells("[data-cell]:not([data-mark])")[..2]);
        }
    }

    pub fn await_reply(&self) {
        if self.fake_clock {
            self.advance(400);
        } else {
            self.wait_for("!$('#status').textContent.includes(\"AI's turn\")");
        }
    }

    /// Moves the fake clock. Zero lets the search in hand finish.
    pub fn advance(&self, millis: u32) {
        assert!(self.holds(&format!("probe.advance({millis})")), "the timer never stops firing");
    }

    /// Presses the main button, and lets the board fade.
    pub fn restart(&self) {
        self.click("[data-do=main]");
        self.advance(200);
    }

    /// Types the keys, and fails if they leave the focus out of sight.
    pub fn type_keys(&self, keys: &str) {
        self.type_unchecked(keys);
        self.assert_shows_focus(keys);
    }

    /// For keys that scroll the page or leave it, as the player means them to.
    pub fn type_unchecked(&self, keys: &str) {
        self.key_actions(keys.chars().flat_map(|key| [("keyDown", key), ("keyUp", key)]));
    }

    /// Holds down each of `keys` in turn, then lets go.
    pub fn chord(&self, keys: &[&str]) {
        let keys = keys.concat();
        let downs = keys.chars().map(|key| ("keyDown", key));
        self.key_actions(downs.chain(keys.chars().rev().map(|key| ("keyUp", key))));
        self.assert_shows_focus(&keys);
    }

    fn assert_shows_focus(&self, keys: &str) {
        assert!(self.shows_focus(), "{keys:?} left the focus out of sight: {:.40}", self.focused());
    }

    fn key_actions(&self, strokes: impl Iterator<Item = (&'static str, char)>) {
        let actions: Value =
            strokes.map(|(kind, key)| json!({ "type": kind, "value": key })).collect();
        let source = json!({ "type": "key", "id": "keyboard", "actions": actions });
        self.driver.post("actions", json!({ "actions": [source] }));
    }

    /// Presses Tab, or Shift+Tab if it lies behind, until the element that matches has focus.
    pub fn tab_to(&self, selector: &str) {
        for _ in 0..40 {
            let place = format!("document.activeElement.compareDocumentPosition($({selector:?}))");
            match self.number(&place) as u32 {
                0 => return,
                place if place & 2 != 0 => self.chord(&[keys::SHIFT, keys::TAB]),
                _ => self.type_keys(keys::TAB),
            }
        }
        panic!("Tab never reaches {selector}");
    }

    /// Tabs to a button, presses Enter, and lets the search in hand finish.
    pub fn enter(&self, selector: &str) {
        self.tab_to(selector);
        self.type_keys(keys::ENTER);
        self.advance(0);
    }

    /// Goes to a cell by the arrow keys, from the board, then plays it and lets the AI answer.
    pub fn play_by_keys(&self, cell: &str) {
        let &[column, row] = cell.as_bytes() else { panic!("{cell:?} is no cell") };
        self.chord(&[keys::CONTROL, keys::HOME]);
        let right = keys::RIGHT.repeat((column - b'a').into());
        self.type_keys(&(right + &keys::DOWN.repeat((row - b'1').into()) + keys::ENTER));
        self.await_reply();
    }

    /// Follows the hints to the end of a puzzle, by keyboard, from the board.
    pub fn solve_by_hints(&self) {
        self.advance(0);
        while !self.holds("$('[data-joy]')") {
            self.type_keys("h");
            self.advance(0);
            self.play_by_keys(&self.cells("[data-ring=good]"));
        }
    }

    /// Changes the address, as a link to this page would.
    pub fn go_to_link(&self, fragment: &str) {
        self.run(&format!(
            "return new Promise((done) => {{ onhashchange = () => done(); location.hash = {fragment:?}; }})"
        ));
    }

    /// Opens `text` through Share, in any language.
    pub fn paste(&self, text: &str) {
        self.click("[data-do=open][value='#share']");
        self.run(&format!("$('#paste').value = {}", json!(text)));
        self.click("[data-do=paste]");
    }

    pub fn hover(&self, selector: &str) {
        let origin = self.run_by_driver(&format!("return $({selector:?});"));
        let action = json!({ "type": "pointerMove", "origin": origin, "x": 0, "y": 0 });
        let source = json!({ "type": "pointer", "id": "mouse", "actions": [action] });
        self.driver.post("actions", json!({ "actions": [source] }));
    }

    /// Sends `touchStart` or `touchMove` this far below an element's centre. Needs DevTools.
    pub fn touch(&self, kind: &str, selector: &str, below: f64) {
        let point = self.run(&format!(
            "const box = $({selector:?}).getBoundingClientRect();
             return {{ x: box.x + box.width / 2, y: box.y + box.height / 2 + {below} }};"
        ));
        self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": [point] }));
    }

    pub fn lift_finger(&self) {
        self.devtools("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    }

    /// Taps, and waits for the click that the browser makes of it. Needs DevTools.
    pub fn tap(&self, selector: &str) {
        self.run(&format!("$({selector:?}).scrollIntoView({{ block: 'nearest' }})"));
        self.until_clicked(|| {
            self.touch("touchStart", selector, 0.0);
            self.lift_finger();
        });
    }
}
