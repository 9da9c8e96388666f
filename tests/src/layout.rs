//! Whether the page fits its window. `layout.js` does the measuring.

use crate::Page;

/// The usual system fonts: the widest, which is all that some Linux machines have; the tallest, which
/// most others have; and Android's.
pub const FONTS: [&str; 3] = ["DejaVu Sans", "Noto Sans", "Roboto"];

/// By their PostScript names.
const FONT_FILES: [&str; 5] = [
    "DejaVuSans",
    "NotoSans-Regular",
    "Roboto-Regular",
    "NotoSansArabic-Regular",
    "NotoSansCJKsc-Regular",
];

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
            "[viewFaults(), shiftFaults(), placeFaults(), boldFaults(), taskFaults(), overlapFaults()].flat()",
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

    /// Letters the page in one of [`FONTS`], with Noto for the scripts that it lacks.
    pub fn use_font(&self, family: &str) {
        for face in FONT_FILES {
            let is_installed =
                format!("new FontFace('test', 'local({face})').load().catch(() => false)");
            assert!(
                self.holds(&is_installed),
                "{face} is missing: xtask/src/fonts.rs lists the fonts"
            );
        }
        let token = &crate::token_names()["--font"];
        let families = format!("'{family}', 'Noto Sans Arabic', 'Noto Sans CJK SC'");
        self.run(&format!("document.documentElement.style.setProperty({token}, {families:?})"));
    }
}
