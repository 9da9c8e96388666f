//! The page on how a game is solved, which is only its text.

use anyhow::Result;
use minijinja::context;

use super::Site;

pub fn write(site: &mut Site) -> Result<()> {
    for edition in &mut site.editions {
        edition.add_article("solving", "article", site.course.page("solving")?, context! {})?;
    }
    Ok(())
}
