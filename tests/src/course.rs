//! The learning site, as `cargo xtask test` builds it: a private copy, and ways to get about in it.

use std::fs;
use std::path::PathBuf;

use url::Url;

use crate::{Host, Launch, Page, dist};

/// One page of each kind, in a language's `learn/` folder.
pub const KINDS: [&str; 7] = [
    "index.html",
    "stop-a-fork.html",
    "openings.html",
    "solving.html",
    "teachers.html",
    "sheets/step-2-set-1.html",
    "sheets/step-8-set-1.html",
];

pub fn built() -> PathBuf {
    dist().join("../target/public")
}

pub fn on_disk() -> Host {
    Host::copy_of(&built())
}

/// Under a sub-path.
pub fn hosted() -> Host {
    on_disk().serve(false)
}

/// The codes of the site's languages, English first.
pub fn languages() -> Vec<String> {
    let mut codes = names_in("");
    codes.retain(|name| built().join(name).join("index.html").is_file());
    codes.sort_by_key(|code| code != "en");
    codes
}

/// The worksheets, as paths in a language's `learn/` folder.
pub fn sheets() -> Vec<String> {
    names_in("en/learn/sheets").iter().map(|name| format!("sheets/{name}")).collect()
}

/// The other pages there, without the download.
pub fn articles() -> Vec<String> {
    let is_page = |name: &String| name.ends_with(".html") && name != "tic-tac-toe.html";
    names_in("en/learn").into_iter().filter(is_page).collect()
}

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(built().join(folder)).expect("run `cargo xtask test` first");
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Comes in by the front door, which leads to the English game.
pub fn open(host: Host) -> Page {
    let page = Launch::on(host).untouched().navigate();
    page.wait_on_any_page(crate::hosting::GAME);
    page
}

impl Page {
    /// The address of a path from the top of the site.
    pub fn address_of(&self, path: &str) -> String {
        Url::parse(self.host.url()).unwrap().join(path).unwrap().into()
    }

    pub fn visit(&self, path: &str) {
        self.navigate(&self.address_of(path));
    }

    /// Clicks a link, and waits until the page at its path has loaded.
    pub fn follow(&self, selector: &str) {
        let path = self.string(&format!("$({selector:?}).pathname"));
        self.leave_by(selector, &format!("location.pathname === {path:?}"));
    }

    /// The game's board, written as a diagram's `data-marks` is.
    pub fn marks(&self) -> String {
        self.board().replace(' ', "").to_lowercase()
    }

    /// Gives the running game a link, and waits until it shows these marks.
    pub fn open_link(&self, fragment: &str, marks: &str) {
        self.run(&format!(
            "if (location.hash === {fragment:?}) return;
             const opened = new Promise((done) => addEventListener('hashchange', () => done(), {{ once: true }}));
             location.hash = {fragment:?};
             return opened;"
        ));
        crate::wait_until(&format!("{fragment} to show {marks}"), || self.marks() == marks);
    }
}
