//! The page object: what can be read from the game. Dropping it fails the test if the page logged
//! anything or broke its policy.

use serde_json::{Value, json};

use crate::Host;
use crate::browser::Browser;
use crate::driver::wait_until;
use crate::pool::Lease;

const SHORTHANDS: &str = "const $ = (selector) => document.querySelector(selector);
    const $$ = (selector) => [...document.querySelectorAll(selector)];
    const nameOf = (node) => node.getAttribute('aria-label') ?? [...node.childNodes]
        .map((child) => child.nodeName === 'svg' || child.ariaHidden ? '' : child.textContent).join('').trim();";

pub struct Page {
    pub(crate) driver: Lease,
    pub host: Host,
    pub(crate) fake_clock: bool,
}

/// An element's place in the document, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Page {
    pub(crate) fn new(driver: Lease, host: Host, fake_clock: bool) -> Self {
        Self { driver, host, fake_clock }
    }

    /// Runs statements, with `$`, `$$` and `nameOf` to hand, and waits for any promise returned.
    pub fn run(&self, statements: &str) -> Value {
        if self.driver.browser != Browser::Chromium {
            return self.run_by_driver(statements);
        }
        // Much quicker than the driver's own way, which sends a long script of its own each time.
        let expression = format!(
            "(async () => {{ {SHORTHANDS} {statements}\n}})().then((value) => JSON.stringify(value ?? null))"
        );
        let reply = self.devtools(
            "Runtime.evaluate",
            json!({ "expression": expression, "awaitPromise": true }),
        );
        let result = &reply["result"];
        assert!(
            reply["exceptionDetails"].is_null(),
            "{}\nin {statements:.600}",
            result["description"]
        );
        serde_json::from_str(result["value"].as_str().unwrap_or("null")).unwrap()
    }

    /// The same, and an element that is returned becomes a reference that the driver can act on.
    pub(crate) fn run_by_driver(&self, statements: &str) -> Value {
        let script = format!("{SHORTHANDS} {statements}");
        self.driver.post("execute/sync", json!({ "script": script, "args": [] }))
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.run(&format!("return ({expression});"))
    }

    pub fn holds(&self, condition: &str) -> bool {
        self.eval(&format!("Promise.resolve({condition}).then(Boolean)")) == true
    }

    pub fn wait_for(&self, condition: &str) {
        wait_until(condition, || self.holds(condition));
    }

    pub fn wait_until_ready(&self) {
        self.wait_for("$('#app[data-ready]')");
    }

    /// Waits until a frame has been drawn from the page as it is now.
    pub fn wait_for_frame(&self) {
        self.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /// Waits for the CSS animations and transitions in progress.
    pub fn wait_until_still(&self) {
        self.wait_for("document.getAnimations().every((a) => a.playState !== 'running')");
    }

    pub fn string(&self, expression: &str) -> String {
        self.eval(expression).as_str().unwrap_or_default().to_owned()
    }

    pub fn strings(&self, expression: &str) -> Vec<String> {
        serde_json::from_value(self.eval(expression)).unwrap()
    }

    pub fn number(&self, expression: &str) -> f64 {
        self.eval(expression).as_f64().unwrap_or_else(|| panic!("{expression} is not a number"))
    }

    /// The text as it is shown, with each run of white space as one space.
    pub fn text(&self, selector: &str) -> String {
        self.string(&format!(r"$({selector:?}).innerText.replace(/\s+/g, ' ').trim()"))
    }

    pub fn status(&self) -> String {
        self.text("#status")
    }

    /// An attribute's value, empty if it is absent.
    pub fn attribute(&self, selector: &str, name: &str) -> String {
        self.string(&format!("$({selector:?}).getAttribute({name:?})"))
    }

    /// A computed value. A custom property goes by its name in the source.
    pub fn style(&self, selector: &str, property: &str) -> String {
        let names = crate::token_names();
        let property = names[property].as_str().unwrap_or(property);
        self.string(&format!("getComputedStyle($({selector:?})).getPropertyValue({property:?})"))
    }

    /// The names of the cells that match `selector`, with spaces between.
    pub fn cells(&self, selector: &str) -> String {
        self.string(&format!("$$({selector:?}).map((cell) => cell.dataset.cell).join(' ')"))
    }

    /// The marks, a row at a time: `X.. .O. ...`.
    pub fn board(&self) -> String {
        self.string(
            "$$('[role=row]').map((row) => [...row.querySelectorAll('[data-cell]')]
                .map((cell) => cell.dataset.mark?.toUpperCase() ?? '.').join('')).join(' ')",
        )
    }

    pub fn is_over(&self) -> bool {
        self.status().contains('!')
    }

    /// The names of the buttons on show that match `selector`.
    pub fn buttons(&self, selector: &str) -> Vec<String> {
        self.strings(&format!(
            "$$({selector:?}).filter((b) => b.matches('button:not([data-cell])') && b.offsetParent)
                .map(nameOf)"
        ))
    }

    /// The focused cell's name, or any other element's accessible name.
    pub fn focused(&self) -> String {
        self.string("document.activeElement.dataset.cell ?? nameOf(document.activeElement)")
    }

    /// Whether something has the focus, and the whole of it is inside the window.
    pub fn shows_focus(&self) -> bool {
        self.run(
            "const { top, right, bottom, left, width } = document.activeElement.getBoundingClientRect();
             return document.activeElement !== document.body && width > 0
                 && Math.min(top, left, innerWidth - right, innerHeight - bottom) > -1;",
        ) == true
    }

    /// The address from its `?` or `#` on.
    pub fn link_in_address(&self) -> String {
        self.string("location.search + location.hash")
    }

    pub fn rects(&self, selector: &str) -> Vec<Rect> {
        let boxes = self.eval(&format!(
            "$$({selector:?}).map((node) => node.getBoundingClientRect())
                .map((box) => [box.left + scrollX, box.top + scrollY, box.width, box.height])"
        ));
        let boxes: Vec<[f64; 4]> = serde_json::from_value(boxes).unwrap();
        boxes
            .into_iter()
            .map(|[left, top, width, height]| Rect { left, top, width, height })
            .collect()
    }

    /// The live region's messages since this was last called.
    pub fn spoken(&self) -> Vec<String> {
        self.strings("probe.spoken.splice(0)")
    }

    /// The tones played since this was last called, each as `waveform hertz milliseconds`.
    pub fn tones(&self) -> Vec<String> {
        self.strings("probe.tones.splice(0)")
    }

    /// Errors, logs and policy violations since this was last called.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = self.strings("window.probe?.problems.splice(0) ?? []");
        if self.driver.browser == Browser::Chromium {
            let log = self.driver.post("se/log", json!({ "type": "browser" }));
            problems.extend(log.as_array().unwrap().iter().map(|line| line["message"].to_string()));
        }
        problems
    }

    /// Every key and value in `localStorage`.
    pub fn stored(&self) -> Value {
        self.eval("{ ...localStorage }")
    }

    pub fn history(&self) -> Vec<String> {
        self.strings("$$('#history li').map((entry) => entry.textContent)")
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.problems(), [""; 0], "the console is not clean");
        }
    }
}
