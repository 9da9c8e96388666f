//! A folder of the course: its diagrams, and a text in each language that agrees with them.

use std::collections::BTreeMap;

use anyhow::Result;
use engine::Solver;

use crate::diagram::{self, Boards, Diagram};
use crate::figures::Figures;
use crate::markdown::{self, Reference, Target, Text};
use crate::source::{Place, Sources};
use crate::words::ENGLISH;

pub struct Article<'a> {
    pub boards: Boards<'a>,
    /// By language.
    pub texts: BTreeMap<&'a str, Text>,
}

impl<'a> Article<'a> {
    pub fn read(
        sources: &'a Sources,
        folder: &str,
        languages: &[&'a str],
        solver: &mut Solver,
    ) -> Result<Self> {
        let boards = diagram::read(sources.get(&format!("{folder}/boards.txt"))?, solver)?;
        let original = sources.get(&format!("{folder}/{ENGLISH}.md"))?;
        let mut article = Self { boards, texts: BTreeMap::new() };
        let english = markdown::read(original)?;
        english.references.iter().try_for_each(|reference| article.check(reference))?;
        for &code in languages {
            let source = sources.get(&format!("{folder}/{code}.md"));
            let source =
                source.map_err(|why| original.line(1).error(format!("not translated: {why}")))?;
            let text = markdown::read(source)?;
            compare(&english, &text, source.path)?;
            article.texts.insert(code, text);
        }
        Ok(article)
    }

    /// An article that is no lesson, and so has no cards.
    pub fn read_page(
        sources: &'a Sources,
        folder: &str,
        languages: &[&'a str],
        solver: &mut Solver,
    ) -> Result<Self> {
        let article = Self::read(sources, folder, languages, solver)?;
        let Boards { heading, cards, .. } = &article.boards;
        match heading.iter().chain(cards.values().flatten()).next() {
            Some(field) => Err(field.place.error(format!("only a lesson has \"{}:\"", field.key))),
            None => Ok(article),
        }
    }

    pub fn diagram(&self, name: &str, place: &Place) -> Result<&Diagram> {
        let found = self.boards.diagrams.get(name);
        found.ok_or_else(|| place.error(format!("boards.txt has no diagram {name}")))
    }

    /// Links wait until every page is there.
    fn check(&self, Reference { place, target }: &Reference) -> Result<()> {
        match target {
            Target::Diagram { name, cells, .. } => {
                let diagram = self.diagram(name, place)?;
                let named = cells.iter().try_for_each(|cell| diagram.check_named(cell));
                named.map_err(|why| place.error(why))
            }
            Target::Figure(name) if !Figures::has(name) => {
                Err(place.error(format!("there is no figure {name}")))
            }
            _ => Ok(()),
        }
    }
}

/// A translation has the same paragraphs, diagrams, links and figures, and names the same cells.
fn compare(english: &Text, translation: &Text, path: &str) -> Result<()> {
    let mut translated = translation.references.iter();
    for original in &english.references {
        let wanted = describe(&original.target);
        match translated.next() {
            Some(found) if found.target == original.target => {}
            Some(Reference { place, target }) => {
                let (found, there) = (describe(target), &original.place);
                return Err(place.error(format!("this is {found}, but {there} has {wanted}")));
            }
            None => return Err(original.place.error(format!("{wanted} is missing from {path}"))),
        }
    }
    match translated.next() {
        Some(extra) => Err(extra.place.error(format!("English lacks {}", describe(&extra.target)))),
        None => Ok(()),
    }
}

fn describe(target: &Target) -> String {
    match target {
        Target::Heading => "a heading".to_owned(),
        Target::Paragraph => "a paragraph".to_owned(),
        Target::Item => "an item of a list or a table".to_owned(),
        Target::Diagram { name, is_question, cells } => {
            let kind = if *is_question { "question" } else { "diagram" };
            format!("the {kind} {name}, naming {:?}", Vec::from_iter(cells))
        }
        Target::Link(target) => format!("a link to {target}"),
        Target::Figure(name) => format!("the figure {name}"),
    }
}
