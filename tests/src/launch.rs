//! The ways to open the page.

use serde_json::json;

use crate::pool::Lease;
use crate::{Host, Page};

/// By default: from disk, on a desktop, with a fixed seed and a clock that only the test moves.
#[must_use]
pub struct Launch {
    host: Host,
    fake_clock: bool,
    probe: bool,
    lease: fn() -> Lease,
    prelude: String,
    phone: Option<(u32, u32)>,
    fragment: String,
}

impl Launch {
    pub fn on(host: Host) -> Self {
        let (prelude, fragment) = (String::new(), String::new());
        Self {
            host,
            fake_clock: true,
            probe: true,
            lease: Lease::take,
            prelude,
            phone: None,
            fragment,
        }
    }

    pub fn from_disk() -> Self {
        Self::on(Host::on_disk())
    }

    pub fn over_http() -> Self {
        Self::on(Host::over_http())
    }

    pub fn real_clock(mut self) -> Self {
        self.fake_clock = false;
        self
    }

    /// The files exactly as built, without the probe.
    pub fn untouched(mut self) -> Self {
        self.probe = false;
        self.real_clock()
    }

    /// A script to run before the game on every load.
    pub fn before_load(mut self, script: &str) -> Self {
        self.prelude += script;
        self
    }

    /// A touch screen of this size. Needs DevTools.
    pub fn phone(mut self, width: u32, height: u32) -> Self {
        self.phone = Some((width, height));
        self
    }

    pub fn with_back_forward_cache(mut self) -> Self {
        self.lease = Lease::keeping_pages;
        self
    }

    pub fn link(mut self, fragment: &str) -> Self {
        self.fragment = fragment.to_owned();
        self
    }

    /// Opens the page, and waits until the game takes input.
    pub fn open(self) -> Page {
        let page = self.navigate();
        page.wait_until_ready();
        page
    }

    /// Opens a page that may never become ready.
    pub fn navigate(self) -> Page {
        if self.probe {
            let options = json!({ "fakeClock": self.fake_clock });
            let probe = include_str!("probe.js");
            let script = format!("var options = {options};\n{probe}\n{}", self.prelude);
            std::fs::write(self.host.folder().join("probe.js"), script).unwrap();
            self.host.edit("index.html", "<script", r#"<script src="probe.js"></script><script"#);
        }
        let page = Page::new((self.lease)(), self.host, self.fake_clock);
        if let Some((width, height)) = self.phone {
            page.emulate_phone(width, height);
        }
        page.navigate(&format!("{}{}", page.host.url(), self.fragment));
        page
    }
}
