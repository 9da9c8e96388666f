//! Keeps the store in step with the game, through refusal, damage, newer versions and other tabs.

use alloc::string::String;

use super::lines::Lines;
use super::parts::{Owner, PARTS, Part};
use crate::app::problem::Problem;
use crate::app::saved::Saved;
use crate::names::{parse_number, push_number};

const VERSION_KEY: &str = "version";
const VERSION: &str = "3";
/// A random number, given to a store when it is first written. A new one means that it was erased.
const ID_KEY: &str = "birth";
/// The id of a store that is empty.
const NO_ID: u32 = 0;
/// In the tab's scope: the id of the store that the tab's own parts were kept beside.
const KEPT_KEY: &str = "kept";
/// A longer value is damage, and is not parsed.
const LONGEST_VALUE: usize = 64_000;
/// The list of unfinished rounds takes no more once it is this long.
const LONGEST_LIST: usize = 2_000;

/// Who can see a stored value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Every tab, now and later.
    Shared,
    /// Only the tab that wrote it, even after a reload.
    Tab,
}

/// Text by key. An absent value and an empty one are the same.
pub trait Store {
    /// The value of `key`.
    fn read(&self, scope: Scope, key: &str) -> Result<String, Refused>;

    /// Sets `key`, or removes it if `value` is empty.
    fn write(&mut self, scope: Scope, key: &str, value: &str) -> Result<(), Refused>;

    /// Removes whatever else is kept beside the game's own keys and is to be erased with them.
    fn erase_the_rest(&mut self) {}
}

/// Keeps nothing, for a game that need not outlive its [`App`](crate::app::App).
impl Store for () {
    fn read(&self, _: Scope, _: &str) -> Result<String, Refused> {
        Ok(String::new())
    }

    fn write(&mut self, _: Scope, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }
}

/// The store is blocked or full.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

/// Takes what is valid from `text`, and returns whether all of it was.
fn read(part: Part, saved: &mut Saved, text: &[u8]) -> bool {
    text.len() <= LONGEST_VALUE && part.read(saved, text).is_some()
}

/// What is valid in `text`, as this game would write it, and whether all of it was.
fn rewritten(part: Part, text: &[u8]) -> (String, bool) {
    let mut alone = Saved::DEFAULT;
    let is_sound = read(part, &mut alone, text);
    (part.text(&alone), is_sound)
}

#[repr(C)]
pub struct Storage<S> {
    /// The store's id, as last seen.
    id: u32,
    /// The id under which the tab's own parts are kept, unless they have changed since.
    kept_id: Option<u32>,
    /// Whether the store is marked with this format.
    is_current: bool,
    /// Whether it is marked with a format that this game does not know.
    is_newer: bool,
    // These two are about the event in hand.
    was_refused: bool,
    found_damage: bool,
    is_saving: bool,
    store: S,
    /// Each part as this tab last read or wrote it. It is read again only if the store differs from
    /// this, and written only if the game does. So an idle tab overwrites nobody's work, and a
    /// refused write is tried again.
    synced: [String; PARTS.values.len()],
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Self {
        Self {
            id: NO_ID,
            kept_id: None,
            is_current: false,
            is_newer: false,
            was_refused: false,
            found_damage: false,
            is_saving: true,
            store,
            synced: [const { String::new() }; PARTS.values.len()],
        }
    }

    /// Whether the last save wrote all that it had to.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// A random number that lasts as long as the store does, or zero while that is empty.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// Reads every part into a default `saved`: this tab's own board, if it has kept one.
    pub(in crate::app) fn load(&mut self, saved: &mut Saved) {
        self.check_version();
        if !self.is_newer {
            let is_reload = self.get_number(Scope::Tab, KEPT_KEY) == Some(self.id);
            for &part in PARTS.values {
                let is_kept = is_reload && part.is_own() && self.load_kept(part, saved);
                // Whatever lies in a store with no version was written while it was being erased.
                if !is_kept && self.id != NO_ID {
                    part.read(saved, self.stored(part).as_bytes());
                }
            }
            // The next save keeps all that is still wanted there.
            self.remove_all(Scope::Tab);
            self.kept_id = None;
        }
        for &part in PARTS.values {
            self.sync(part, &part.text(saved));
        }
    }

    /// Reads this tab's own copy of a part. Returns false if that is damaged.
    fn load_kept(&mut self, part: Part, saved: &mut Saved) -> bool {
        let kept = self.get(Scope::Tab, part.key());
        // A choice is always written out.
        (kept.is_empty() && part.owner() != Owner::Board) || read(part, saved, kept.as_bytes())
    }

    /// Reads again the parts that tabs share. Returns true, and reads nothing, if the store has
    /// been erased: by another tab, or here because of `erases`.
    pub(in crate::app) fn refresh(&mut self, saved: &mut Saved, erases: bool) -> bool {
        let before = self.id;
        self.check_version();
        if erases || (before != NO_ID && before != self.id) {
            // This tab may have written after another had erased, before it could know.
            if erases || self.id == NO_ID {
                self.remove_all(Scope::Shared);
            }
            self.remove_all(Scope::Tab);
            if erases {
                self.store.erase_the_rest();
            }
            self.is_saving = true;
            return true;
        }
        for &part in PARTS.values {
            if !part.is_own() && self.id != NO_ID && !self.is_newer {
                let text = self.stored(part);
                if !self.was_refused && !self.is_synced(part, &text) {
                    part.read(saved, text.as_bytes());
                    self.sync(part, &text);
                }
            }
        }
        false
    }

    /// Writes what has changed, or was refused before. Returns what has newly gone wrong.
    pub(in crate::app) fn save(&mut self, saved: &mut Saved, random: u32) -> Option<Problem> {
        // What could not be read must not be overwritten.
        if !self.is_newer && !self.was_refused {
            self.share_parts(saved, random);
            if !self.was_refused {
                saved.has_moved = false;
            }
            if self.was_refused || (self.id != NO_ID && self.kept_id != Some(self.id)) {
                self.keep_own_parts(saved);
            }
        }
        let was_saving = self.is_saving;
        self.is_saving = !self.was_refused && !self.is_newer;
        self.was_refused = false;
        if self.is_saving {
            core::mem::take(&mut self.found_damage).then_some(Problem::DamagedSave)
        } else if self.is_newer {
            was_saving.then_some(Problem::NewerSave)
        } else {
            was_saving.then_some(Problem::NotSaving)
        }
    }

    fn share_parts(&mut self, saved: &Saved, random: u32) {
        let latest = if self.id == NO_ID { String::new() } else { self.stored(Part::Round) };
        let holds_latest = self.is_synced(Part::Round, &latest);
        // Another tab may have taken up the round that is being played here, and left it.
        let round = &saved.round;
        let is_unlisted =
            latest.is_empty() && round.has_new_move() && !saved.history.lists(round.id);
        for &part in PARTS.values {
            let text = part.text(saved);
            let has_changed = !self.is_synced(part, &text);
            if has_changed && part.is_own() {
                self.kept_id = None;
            }
            let is_due = match part.owner() {
                Owner::AllTabs | Owner::Board => has_changed,
                Owner::Rounds => {
                    saved.has_moved || has_changed || (is_unlisted && !text.is_empty())
                }
                Owner::LatestRound => saved.has_moved || (has_changed && holds_latest),
                Owner::Tab => false,
            };
            if !is_due || (self.mark(random) && self.share(part, &text, saved.has_moved)) {
                self.sync(part, &text);
            }
        }
    }

    fn share(&mut self, part: Part, text: &str, has_moved: bool) -> bool {
        if part == Part::Round {
            let rounds = self.rounds_with(text, has_moved);
            self.set(Scope::Shared, part.key(), &rounds)
        } else {
            self.set(Scope::Shared, part.key(), text)
        }
    }

    /// The unfinished rounds of all tabs, the one last moved in first, with `own` as this tab's.
    fn rounds_with(&mut self, own: &str, has_moved: bool) -> String {
        let stored = self.get(Scope::Shared, Part::Round.key());
        let mut rounds = String::new();
        let mut to_place = own;
        if has_moved {
            rounds.push_str(core::mem::take(&mut to_place));
        }
        for line in Lines(stored.as_bytes()) {
            let (line, is_sound) = rewritten(Part::Round, line);
            if is_sound && self.is_synced(Part::Round, &line) {
                rounds.push_str(core::mem::take(&mut to_place));
            } else if rounds.len() < LONGEST_LIST {
                rounds.push_str(&line);
            }
        }
        rounds.push_str(to_place);
        rounds
    }

    /// If this fails, a reload takes up the round last moved in, as a new tab does.
    fn keep_own_parts(&mut self, saved: &Saved) {
        let mut is_kept = self.set_number(Scope::Tab, KEPT_KEY, self.id);
        for &part in PARTS.values {
            if part.is_own() && !self.set(Scope::Tab, part.key(), &part.text(saved)) {
                is_kept = false;
            }
        }
        if !is_kept {
            self.remove_all(Scope::Tab);
        }
        // After a refusal, `synced` cannot tell what changes next.
        self.kept_id = (is_kept && !self.was_refused).then_some(self.id);
    }

    fn is_synced(&self, part: Part, text: &str) -> bool {
        self.synced.get(part as usize).is_some_and(|synced| synced == text)
    }

    #[inline(never)]
    fn sync(&mut self, part: Part, text: &str) {
        if let Some(synced) = self.synced.get_mut(part as usize) {
            synced.clear();
            synced.push_str(text);
        }
    }

    /// A stored part, as this game would write it. Any damage is mended on the way.
    #[inline(never)]
    fn stored(&mut self, part: Part) -> String {
        let found = self.get(Scope::Shared, part.key());
        if !found.is_empty() && self.is_synced(part, &found) {
            return found;
        }
        let (text, is_sound) = rewritten(part, found.as_bytes());
        if !is_sound && !found.is_empty() {
            self.found_damage = true;
            self.set(Scope::Shared, part.key(), &text);
        }
        text
    }

    /// Asked before every event, since another tab may erase the store or take it over at any time.
    fn check_version(&mut self) {
        let version = self.get(Scope::Shared, VERSION_KEY);
        // The first releases gave no id.
        let id = self.get_number(Scope::Shared, ID_KEY).unwrap_or(NO_ID).max(NO_ID + 1);
        self.is_current = version == VERSION;
        self.is_newer = !matches!(version.as_bytes(), b"" | b"1" | b"2" | b"3");
        if !self.was_refused && !self.is_newer {
            self.id = if version.is_empty() { NO_ID } else { id };
        }
    }

    /// Marks the store with its id and this format. Returns false if that is refused.
    fn mark(&mut self, mut id: u32) -> bool {
        if self.is_current {
            return true;
        }
        if self.id == NO_ID {
            self.remove_all(Scope::Shared);
        } else {
            id = self.id;
        }
        let is_marked = self.set_number(Scope::Shared, ID_KEY, id)
            && self.set(Scope::Shared, VERSION_KEY, VERSION);
        self.check_version();
        is_marked
    }

    /// The version goes first, so that no other tab takes half of the data for the whole.
    #[inline(never)]
    fn remove_all(&mut self, scope: Scope) {
        self.set(scope, VERSION_KEY, "");
        self.set(scope, ID_KEY, "");
        self.set(scope, KEPT_KEY, "");
        for part in PARTS.values {
            self.set(scope, part.key(), "");
        }
    }

    #[inline(never)]
    fn get(&mut self, scope: Scope, key: &str) -> String {
        let read = self.store.read(scope, key);
        if read.is_err() {
            self.note_refusal(scope);
        }
        read.unwrap_or_default()
    }

    #[inline(never)]
    fn set(&mut self, scope: Scope, key: &str, value: &str) -> bool {
        let is_written = self.store.write(scope, key, value).is_ok();
        if !is_written {
            self.note_refusal(scope);
        }
        is_written
    }

    /// A tab can do without its own copy, so only the shared store's refusal is a problem.
    fn note_refusal(&mut self, scope: Scope) {
        if scope == Scope::Shared {
            self.was_refused = true;
        }
    }

    fn get_number(&mut self, scope: Scope, key: &str) -> Option<u32> {
        parse_number(self.get(scope, key).as_bytes())
    }

    fn set_number(&mut self, scope: Scope, key: &str, number: u32) -> bool {
        let mut digits = String::new();
        push_number(&mut digits, number);
        self.set(scope, key, &digits)
    }
}
