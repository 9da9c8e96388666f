//! The course's first page.

use anyhow::Result;
use minijinja::context;

use super::{Site, lessons};

pub fn write(site: &mut Site) -> Result<()> {
    site.add_style("contents.css", &["css/stars.css", "css/contents.css"])?;
    let course = site.course;
    for edition in &mut site.editions {
        let data = context! {
            lessons => lessons::list(course, edition)?,
            core => "course",
            openings => edition.title(course.page("openings")?),
            solving => edition.title(course.page("solving")?),
        };
        edition.add("index", "contents", data)?;
    }
    Ok(())
}
