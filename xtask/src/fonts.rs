//! The fonts that the browser tests letter their pages in. `tests/src/fonts.conf` hides all others.

use std::path::Path;

use anyhow::Result;

use crate::program::install_on_debian;

/// Each Debian package, and a file of it under `/usr/share/fonts`.
const PACKAGES: [(&str, &str); 5] = [
    ("fonts-roboto-unhinted", "truetype/roboto/unhinted"),
    ("fonts-noto-core", "truetype/noto/NotoSansArabic-Regular.ttf"),
    ("fonts-noto-cjk", "opentype/noto/NotoSansCJK-Regular.ttc"),
    ("fonts-noto-color-emoji", "truetype/noto/NotoColorEmoji.ttf"),
    ("fonts-dejavu-core", "truetype/dejavu/DejaVuSans.ttf"),
];

/// Installs what is missing, where that takes no one's help. Elsewhere the tests name a missing font.
pub fn install() -> Result<()> {
    for (package, file) in PACKAGES {
        if !Path::new("/usr/share/fonts").join(file).exists() {
            install_on_debian(package)?;
        }
    }
    Ok(())
}
