//! The teachers' page, and the field for the codes that it tells them to give out.

use anyhow::Result;
use engine::Solver;
use minijinja::{Value as Data, context};

use super::{Edition, Site, lessons, sheets};
use crate::article::Article;
use crate::sheet;

/// Each folder in it is the plan of one period. They go by the order of their names.
const PLANS: &str = "site/course/plans";

pub fn write(site: &mut Site) -> Result<()> {
    for name in ["set-code", "teachers"] {
        site.add_style(&format!("{name}.css"), &[&format!("teachers/{name}.css")])?;
        site.add_script(&format!("{name}.js"), &[&format!("teachers/{name}.js")])?;
    }
    let (sources, course, solver) = (site.sources, site.course, &mut Solver::new());
    let codes = Vec::from_iter(course.languages.iter().map(|words| words.code.as_str()));
    let read = |name| Article::read_page(sources, &format!("{PLANS}/{name}"), &codes, solver);
    let plans = sources.folders(PLANS).into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let sets =
        Data::from_iter(sheet::all().map(|(step, number)| sheets::describe_set(step, number)));

    for edition in &mut site.editions {
        let plans = plans.iter().map(|plan| section(plan, edition));
        let data = context! {
            sets,
            plans => plans.collect::<Result<Data>>()?,
            reports => section(course.page("reports")?, edition)?,
            lessons => lessons::list(course, edition)?,
        };
        edition.add_article("teachers", "teachers", course.page("teachers")?, data)?;
    }
    Ok(())
}

/// An article's `title` and `parts`, as one section of the page.
fn section(article: &Article, edition: &mut Edition) -> Result<Data> {
    let text = edition.text(article);
    edition.note_links(&format!("{}/learn/teachers.html", edition.words.code), text);
    let parts = text.parts.iter().map(|part| edition.part(part, article));
    Ok(context! { title => text.title, parts => parts.collect::<Result<Data>>()? })
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use crate::course::Course;
    use crate::source::Sources;

    #[test]
    fn teachers_are_told_the_words_that_are_on_screen_and_only_they_are_led_to_a_key() {
        let site = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let sources = Sources::read(&site).unwrap();
        let course = Course::read(&sources).unwrap();
        let files = crate::pages::write(&sources, &course).unwrap().files;
        for words in &course.languages {
            let (code, say) = (&words.code, |name| words.say(name, &[]).unwrap());
            let game = fs::read_to_string(site.join(format!("game/words/{code}.ftl"))).unwrap();
            let in_game = ["coach", "review", "two-player", "undo"].map(|name| {
                let start = format!("page-{name} = ");
                game.lines().find_map(|line| line.strip_prefix(&start)).unwrap().to_owned()
            });
            let in_course =
                "report-start-over record-start record-continue report-print report-copy learn";
            let mut page = files[&format!("{code}/learn/teachers.html")].clone();
            for label in in_course.split(' ').map(say).chain(in_game) {
                assert!(page.contains(&label), "{code}: the teachers' page never says {label}");
                // Or "Start over" would pass for "Start".
                page = page.replace(&label, "");
            }
            let sheet = &files[&format!("{code}/learn/sheets/step-1-set-1.html")];
            assert!(sheet.contains(&say("learn")), "{code}");
        }
        for (path, page) in &files {
            let is_teachers = path.ends_with("teachers.html") || path.contains("/sheets/");
            assert!(is_teachers || !page.contains("sheets/"), "{path} leads to a key");
        }
    }
}
