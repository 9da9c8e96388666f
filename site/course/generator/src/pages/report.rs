//! The report that a pupil hands in. The core fills it in, and without script a pencil can.

use anyhow::Result;
use minijinja::context;

use super::{Site, lessons, test};

pub fn write(site: &mut Site) -> Result<()> {
    site.add_style("report.css", &["css/stars.css", "css/report.css"])?;
    for edition in &mut site.editions {
        let data = context! {
            core => "course",
            title => edition.words.say("my-report", &[])?,
            lessons => lessons::list(site.course, edition)?,
            tasks => logic::TASKS,
            rounds => test::ROUNDS.len(),
        };
        edition.add("report", "report", data)?;
    }
    Ok(())
}
