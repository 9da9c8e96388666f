//! What can be done to the browser around the page: loads, tabs, the screen and DevTools.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Page;
use crate::browser::Browser;

impl Page {
    pub fn navigate(&self, url: &str) {
        self.driver.post("url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        assert_eq!(self.problems(), [""; 0]);
        if self.driver.browser == Browser::Firefox {
            // Its driver's refresh is a forced one, which goes round the service worker.
            self.run("window.isStale = true; location.reload()");
            self.wait_on_any_page("!window.isStale");
        } else {
            self.driver.post("refresh", json!({}));
        }
        self.wait_until_ready();
    }

    /// The browser's own Back.
    pub fn back(&self) {
        self.travel("back");
    }

    pub fn forward(&self) {
        self.travel("forward");
    }

    fn travel(&self, way: &str) {
        if self.driver.browser == Browser::Chromium {
            self.driver.post(way, json!({}));
        } else {
            let script = json!({ "script": format!("history.{way}()"), "args": [] });
            self.driver.try_post("execute/sync", &script);
        }
    }

    /// Gives this same browser the cleaning that it gets between two tests.
    pub fn clean_browser(&self) {
        self.driver.clean();
    }

    /// Stores these values as another tab would, and loads the game as a new tab does.
    pub fn reload_with(&self, values: &[(&str, &str)]) {
        self.run("localStorage['tic-tac-toe:version'] ??= 2");
        for (key, value) in values {
            self.run(&format!("localStorage.setItem('tic-tac-toe:{key}', {value:?})"));
        }
        self.run("sessionStorage.clear()");
        self.reload();
    }

    /// Resumes a plain round against Easy, and wins it with one move.
    pub fn resume_and_win(&self, id: u32) {
        let round = format!("moves=a1a2b1b2&vs=easy&number=0&id={id}");
        self.reload_with(&[("round", &round)]);
        self.mark("c1");
    }

    /// Opens the game in another tab and turns to it. Returns the old tab, then the new.
    pub fn open_second_tab(&self) -> [Value; 2] {
        let first = self.driver.get("window");
        let second = self.driver.post("window/new", json!({ "type": "tab" }))["handle"].take();
        self.turn_to(&second);
        self.navigate(self.host.url());
        self.wait_until_ready();
        [first, second]
    }

    pub fn turn_to(&self, tab: &Value) {
        self.driver.post("window", json!({ "handle": tab }));
    }

    pub fn resize_window(&self, width: u32, height: u32) {
        self.driver.resize_window(width, height);
    }

    pub fn screenshot(&self, path: &Path) {
        self.wait_until_still();
        let png = BASE64_STANDARD.decode(self.driver.get("screenshot").as_str().unwrap());
        std::fs::write(path, png.unwrap()).unwrap();
    }

    /// A DevTools command, which only Chromium takes.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.driver.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Sets the size of the page itself. Needs DevTools.
    pub fn emulate_screen(&self, width: u32, height: u32, mobile: bool) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": mobile });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn emulate_phone(&self, width: u32, height: u32) {
        self.emulate_screen(width, height, true);
        self.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    }

    /// Sets one media feature, such as `prefers-color-scheme`. Needs DevTools.
    pub fn emulate_media(&self, name: &str, value: &str) {
        let features = json!({ "features": [{ "name": name, "value": value }] });
        self.devtools("Emulation.setEmulatedMedia", features);
    }
}
