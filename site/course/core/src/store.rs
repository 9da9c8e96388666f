//! The key of `localStorage` that holds the pupil's progress.

use alloc::string::String;

use common::Browser;
use common::store::Store;

const KEY: &str = "course";

pub struct CourseStore(Store);

impl CourseStore {
    pub fn of(browser: &Browser) -> Self {
        Self(Store::shared(&browser.window))
    }
}

/// Whether the store would refuse so much more. It is left as it was.
pub fn is_full(browser: &Browser, text: &str) -> bool {
    const TRIAL_KEY: &str = "course-trial";
    let store = Store::shared(&browser.window);
    store.write(TRIAL_KEY, text).and_then(|()| store.write(TRIAL_KEY, "")).is_err()
}

impl logic::Store for CourseStore {
    fn read(&self) -> Option<String> {
        self.0.read(KEY).ok()
    }

    fn write(&mut self, text: &str) -> bool {
        self.0.write(KEY, text).is_ok()
    }
}
