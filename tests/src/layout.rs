//! Whether the page fits its window. `layout.js` does the measuring.

use crate::Page;

impl Page {
    /// Whatever overlaps, spills from its box, or is too small to read or press.
    pub fn overlap_faults(&self) -> Vec<String> {
        self.measure("overlapFaults()")
    }

    /// The same, and whatever in the play area is out of view, is covered, or has moved since an
    /// earlier call in a window of this size; and any button that is wrongly bold, or stands where
    /// a second press would be costly. The page must not have scrolled, and is not scrolled here.
    pub fn play_area_faults(&self) -> Vec<String> {
        self.measure(
            "[viewFaults(), shiftFaults(), placeFaults(), boldFaults(), overlapFaults()].flat()",
        )
    }

    fn measure(&self, faults: &str) -> Vec<String> {
        let script = include_str!("layout.js");
        serde_json::from_value(self.run(&format!(
            "{script}
             for (const motion of document.getAnimations()) motion.finish();
             return {faults};"
        )))
        .unwrap()
    }

    /// Letters the page in `family`, if the machine has it. Empty gives the theme's font back.
    pub fn use_font(&self, family: &str) {
        let token = &crate::token_names()["--font"];
        self.run(&format!("document.documentElement.style.setProperty({token}, {family:?})"));
    }
}
