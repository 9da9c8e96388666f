//! Lends browsers to tests, and cleans them in between: starting one costs more than most tests.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use url::Url;

use crate::browser::Browser;
use crate::driver::Driver;

const DESKTOP: (u32, u32) = (1280, 1100);
const BLANK_PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/blank.html");
/// It ends a test that plays until something happens, if a fault keeps that from happening.
const LONGEST_LEASE: Duration = Duration::from_mins(20);

static IDLE: Mutex<Vec<Driver>> = Mutex::new(Vec::new());

/// A browser with one new tab, a desktop's window, and nothing stored.
pub struct Lease {
    driver: Option<Driver>,
    resized: Cell<bool>,
    is_shared: bool,
    taken: Instant,
}

impl Lease {
    pub fn take() -> Self {
        let idle = IDLE.lock().unwrap().pop();
        let resized = Cell::new(idle.is_none());
        let lease = Self {
            driver: Some(idle.unwrap_or_else(|| Driver::start(false))),
            resized,
            is_shared: true,
            taken: Instant::now(),
        };
        lease.restore_window();
        lease
    }

    /// A browser for one test alone, which keeps pages in its back-forward cache.
    pub fn keeping_pages() -> Self {
        let driver = Some(Driver::start(true));
        Self { driver, resized: Cell::new(false), is_shared: false, taken: Instant::now() }
    }

    pub fn resize_window(&self, width: u32, height: u32) {
        self.post("window/rect", json!({ "width": width, "height": height }));
        self.resized.set((width, height) != DESKTOP);
    }

    fn restore_window(&self) {
        if self.resized.get() {
            self.resize_window(DESKTOP.0, DESKTOP.1);
        }
    }

    /// History, emulation and injected scripts go with their tabs. Pages from disk may share one
    /// `localStorage`, so it is cleared. A hosted page has an origin that is never used again.
    pub fn clean(&self) {
        let used_tabs = self.get("window/handles");
        let new_tab = self.post("window/new", json!({ "type": "tab" }))["handle"].take();
        for tab in used_tabs.as_array().unwrap() {
            self.post("window", json!({ "handle": tab }));
            // The game is left first, so that it cannot save again.
            self.post("url", json!({ "url": Url::from_file_path(BLANK_PAGE).unwrap().as_str() }));
            self.post("execute/sync", json!({ "script": "localStorage.clear()", "args": [] }));
            self.delete("window");
        }
        self.post("window", json!({ "handle": new_tab }));
        self.restore_window();
        if self.browser == Browser::Chromium {
            // Reading the log empties it.
            self.post("se/log", json!({ "type": "browser" }));
        }
    }
}

impl Deref for Lease {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        assert!(self.taken.elapsed() < LONGEST_LEASE, "the test is going round in circles");
        self.driver.as_ref().unwrap()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // A failed test may leave its browser in any state, so that one is closed.
        if self.is_shared && !thread::panicking() {
            self.clean();
            IDLE.lock().unwrap().extend(self.driver.take());
        }
    }
}
