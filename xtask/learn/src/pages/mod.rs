//! Lays the course out as the files of a site.

mod edition;
mod templates;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use engine::{Size, Solver};
use minijinja::{Value as Data, context};

use crate::course::Course;
use crate::diagram::Diagram;
use crate::figures::Figures;
use crate::sheet::{self, Sheet};
use crate::source::Sources;
use crate::words::Words;
use crate::{links, openings, style};
use edition::Edition;
use templates::Templates;

#[derive(Default, PartialEq)]
pub struct Output {
    /// Each file's text, by its path in the site.
    pub files: BTreeMap<String, String>,
    /// The markup that leads from each language's game to its course.
    pub game_links: BTreeMap<String, String>,
}

/// What the solver works out once, for all languages.
struct Solved {
    figures: Figures,
    openings: [Vec<Diagram>; 2],
    sheets: Vec<Sheet>,
}

pub fn write(sources: &Sources, course: &Course) -> Result<Output> {
    let stylesheet = style::stylesheet(sources)?;
    let solver = &mut Solver::new();
    let solved = Solved {
        figures: Figures::count(),
        openings: [openings::on(Size::Three, solver)?, openings::on(Size::Five, solver)?],
        sheets: sheet::all()
            .map(|(step, set)| Sheet::make(step, set, solver))
            .collect::<Result<_>>()?,
    };
    let languages = course.languages.iter().map(|words| describe(words));
    let languages = Data::from(languages.collect::<Result<Vec<_>>>()?);

    let (mut output, mut written_links) = (Output::default(), Vec::new());
    for words in &course.languages {
        let templates = Templates::new(sources, words, describe(words)?, languages.clone())?;
        output.game_links.insert(words.code.clone(), templates.render("game-link", context! {})?);
        if output.files.is_empty() {
            output.files.insert("index.html".into(), templates.render("languages", context! {})?);
        }
        let mut edition = Edition::new(course, &solved, words, templates);
        edition.write()?;
        output.files.extend(edition.files);
        written_links.extend(edition.links);
    }
    output.files.insert("learn.css".into(), stylesheet);
    for (name, path) in
        [("icon.svg", "site/web/icon.svg"), ("language.js", "site/learn/language.js")]
    {
        output.files.insert(name.into(), sources.get(path)?.text.into());
    }

    let site = links::Site { files: &output.files, games: games(course) };
    for (page, link, place) in written_links {
        site.check_link(&page, link, place)?;
    }
    site.check_pages()?;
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

fn games(course: &Course) -> BTreeSet<String> {
    let files = |code| [format!("{code}/index.html"), format!("{code}/learn/tic-tac-toe.html")];
    course.languages.iter().flat_map(|words| files(&words.code)).collect()
}
