//! Lays the course out as the files of a site. Each kind of page has a module, listed in [`WRITERS`].

mod contents;
mod door;
mod edition;
mod lab;
mod lessons;
mod openings;
mod report;
mod sheets;
mod solving;
mod teachers;
mod templates;
mod test;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use minijinja::{Value as Data, context};

use crate::course::Course;
use crate::figures::Figures;
use crate::source::Sources;
use crate::words::Words;
use crate::{links, style};
use edition::Edition;
use templates::Templates;

/// Each works out once what all languages share, and then adds its pages to every edition.
const WRITERS: &[fn(&mut Site) -> Result<()>] = &[
    contents::write,
    door::write,
    lab::write,
    lessons::write,
    openings::write,
    report::write,
    sheets::write,
    solving::write,
    teachers::write,
    test::write,
];

#[derive(Default, PartialEq)]
pub struct Output {
    /// Each file's text, by its path in the site.
    pub files: BTreeMap<String, String>,
    /// For each language's game: the markup of its link to the course, and of its choice of language.
    pub game_additions: BTreeMap<String, [String; 2]>,
}

/// The site while it is being written.
struct Site<'a> {
    sources: &'a Sources,
    course: &'a Course<'a>,
    /// One for each language. English comes first.
    editions: Vec<Edition<'a>>,
    /// What belongs to no one language.
    output: Output,
}

impl Site<'_> {
    /// Adds a stylesheet to `assets/`, joined from these paths from `site/course/`.
    fn add_style(&mut self, name: &str, paths: &[&str]) -> Result<()> {
        self.output.files.insert(format!("assets/{name}"), style::join(self.sources, paths)?);
        Ok(())
    }

    /// Adds a script in the same way.
    fn add_script(&mut self, name: &str, paths: &[&str]) -> Result<()> {
        let text = |path: &&str| Ok(self.sources.of_course(path)?.text);
        let script = paths.iter().map(text).collect::<Result<String>>()?;
        self.output.files.insert(format!("assets/{name}"), script);
        Ok(())
    }
}

pub fn write(sources: &Sources, course: &Course) -> Result<Output> {
    let mut output = Output::default();
    output.files.insert("assets/learn.css".into(), style::stylesheet(sources)?);
    output.files.insert("icon.svg".into(), sources.get("site/game/web/icon.svg")?.text.into());

    let figures = Figures::count();
    let languages = course.languages.iter().map(|words| describe(words));
    let languages = Data::from(languages.collect::<Result<Vec<_>>>()?);
    let mut editions = Vec::new();
    for words in &course.languages {
        let (english, language) = (&course.languages[0], describe(words)?);
        let templates = Templates::new(sources, words, english, language, languages.clone())?;
        editions.push(Edition::new(words, templates, &figures));
    }
    let mut site = Site { sources, course, editions, output };
    WRITERS.iter().try_for_each(|write| write(&mut site))?;

    let (mut output, mut written_links) = (site.output, Vec::new());
    for edition in site.editions {
        output.files.extend(edition.files);
        written_links.extend(edition.links);
    }
    let targets = links::Targets { files: &output.files, added_later: added_later(course) };
    for (page, link, place) in written_links {
        targets.check_link(&page, &link, &place)?;
    }
    targets.check_pages()?;
    Ok(output)
}

fn describe(words: &Words) -> Result<Data> {
    Ok(context! {
        code => words.code,
        direction => if words.is_right_to_left { "rtl" } else { "ltr" },
        name => words.say("language-name", &[])?,
        play => words.say("play", &[])?,
        learn => words.say("learn", &[])?,
    })
}

fn added_later(course: &Course) -> BTreeSet<String> {
    let files = |code| [format!("{code}/index.html"), format!("{code}/learn/tic-tac-toe.html")];
    let games = course.languages.iter().flat_map(|words| files(&words.code));
    games.chain(["tic-tac-toe.zip".to_owned()]).collect()
}
