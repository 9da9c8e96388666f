//! The loop: an event comes in, the engine updates, the views draw, and the one timer is set again.

use common::Browser;
use common::presses::Presses;
use common::sound::Speaker;
use engine::app::{ActivityKind, App, Event, Millis};

use crate::address::{Address, split_address};
use crate::screen::Screen;
use crate::store::BrowserStore;
use crate::views::Views;
use crate::{dialogs, link_text, sound};

const NEVER: Millis = Millis::MAX;

// In this order, the fields that are read most have the shortest addresses in the wasm.
#[repr(C)]
pub struct Page {
    pub screen: Screen,
    pub browser: Browser,
    pub presses: Presses,
    speaker: Speaker,
    pub address: Address,
    pub views: Views,
    pub app: App<BrowserStore>,
}

impl Page {
    pub fn new(browser: Browser) -> Self {
        let root = browser.root();
        Self {
            app: App::unloaded(BrowserStore::of(&browser.window), browser.seed(), browser.now()),
            address: Address::new(&browser),
            views: Views::new(&root),
            screen: Screen::new(root),
            browser,
            presses: Presses::default(),
            speaker: Speaker::default(),
        }
    }

    /// Opens what the address names, and draws the page for the first time.
    pub fn load(&mut self) {
        self.reload_app();
        self.open_address();
        // Most pages start in sight, as the engine assumes, and are spared another drawing.
        if self.is_away() {
            self.send(&Event::Away(true));
        }
        // On a slow connection, the player may have chosen a button by now.
        if !self.address.is_guest && !self.screen.root.has_focus_within("#app") {
            self.views.board.focus();
        }
        self.screen.flag("#app", "data-ready", true);
    }

    fn open_address(&mut self) {
        let address = self.browser.address();
        let (bare, fragment) = split_address(&address, b'#');
        let (path, query) = split_address(bare, b'?');
        self.address.bare.push_str(bare);
        let record = self.address.record();
        if let Some(record) = &record {
            self.send(&Event::Revisit(record));
        }
        // People also write a link after a `?`.
        let is_in_query = fragment.len() <= 1;
        // A fragment that was refused is refused again.
        if record.is_none() || !(is_in_query || self.is_practice()) {
            self.send_address(if is_in_query { query } else { fragment });
        }
        if is_in_query && self.is_practice() {
            self.address.bare.clear();
            self.address.bare.push_str(path);
        }
    }

    fn is_practice(&self) -> bool {
        self.app.view().activity != ActivityKind::RealRound
    }

    fn send_address(&mut self, link: &str) {
        self.send(&Event::Address(&link_text::of_address(link)));
    }

    /// The browser has come to another entry of its history, or has made one.
    pub fn follow_entry(&mut self) {
        match self.address.record() {
            Some(record) => self.send(&Event::Revisit(&record)),
            None => self.send_address(split_address(&self.browser.address(), b'#').1),
        }
    }

    /// The page is back from the browser's cache. It draws nothing until it has found its place.
    pub fn reload(&mut self) {
        self.reload_app();
        self.follow_entry();
    }

    fn reload_app(&mut self) {
        self.app.update(0, Event::Reload);
    }

    /// Whether the board is out of sight.
    pub fn is_away(&self) -> bool {
        self.screen.root.document().hidden() || dialogs::is_any_open(&self.screen.root)
    }

    pub fn send(&mut self, event: &Event<'_>) {
        let now = self.browser.now();
        self.app.update(now, Event::Date(today()));
        let news = self.app.update(now, *event);
        sound::play(&mut self.speaker, self.app.view(), &news, now);
        let deadline = self.set_timeout();
        // Between two slices of a search there is nothing worth the cost of drawing.
        let is_searching = matches!(event, Event::Tick) && deadline <= now;
        if !is_searching || !news.is_empty() {
            self.views.draw(&mut self.screen, &self.address, self.app.view(), event, &news);
        }
        self.app.navigate(&mut self.address);
    }

    pub fn wake_speaker(&mut self) {
        if !self.app.view().settings.muted {
            self.speaker.wake(self.browser.now());
            self.set_timeout();
        }
    }

    /// Returns when the next tick is due. The speaker needs one too, to go to sleep.
    fn set_timeout(&mut self) -> Millis {
        let deadline =
            self.app.deadline().unwrap_or(NEVER).min(self.speaker.sleeps_at().unwrap_or(NEVER));
        self.browser.wake_at((deadline != NEVER).then_some(deadline));
        deadline
    }
}

/// Days since 1970, by the calendar on the player's wall.
fn today() -> u32 {
    let date = js_sys::Date::new_0();
    ((date.get_time() / 60_000.0 - date.get_timezone_offset()) / 1_440.0) as u32
}
