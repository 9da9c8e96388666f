//! The pages of the course in one language, each from its template and its data.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use minijinja::{Value as Data, context};

use super::Solved;
use super::templates::Templates;
use crate::article::Article;
use crate::course::Course;
use crate::diagram::Diagram;
use crate::markdown::{self, Caption, Part, Target};
use crate::picture;
use crate::sheet::{Puzzle, Sheet};
use crate::source::Place;
use crate::words::Words;

pub struct Edition<'a> {
    course: &'a Course<'a>,
    solved: &'a Solved,
    words: &'a Words,
    templates: Templates<'a>,
    pub files: BTreeMap<String, String>,
    /// Each link in a text: the page that it is on, its target, and where it was written.
    pub links: Vec<(String, &'a str, &'a Place)>,
}

impl<'a> Edition<'a> {
    pub fn new(
        course: &'a Course,
        solved: &'a Solved,
        words: &'a Words,
        templates: Templates<'a>,
    ) -> Self {
        Self { course, solved, words, templates, files: BTreeMap::new(), links: Vec::new() }
    }

    pub fn write(&mut self) -> Result<()> {
        let (course, solved) = (self.course, self.solved);
        let lessons = self.lessons()?;
        for (lesson, entry) in course.lessons.iter().zip(&lessons) {
            let data = context! { lessons, lesson => entry };
            self.add_article(lesson.name, "lesson", &lesson.article, data)?;
        }
        let [three, five] = solved.openings.each_ref().map(|diagrams| {
            diagrams.iter().map(|diagram| self.opening(diagram)).collect::<Result<Data>>()
        });
        let data = context! { boards => [three?, five?] };
        self.add_article("openings", "openings", &course.openings, data)?;
        self.add_article("solving", "article", &course.solving, context! {})?;
        for sheet in &solved.sheets {
            let name = format!("sheets/step-{}-set-{}", sheet.step, sheet.set);
            self.add(&name, "sheet", self.sheet(sheet)?)?;
        }
        let sheets = solved.sheets.iter().map(|&Sheet { step, set, .. }| context! { step, set });
        let data = context! {
            lessons,
            sheets => sheets.collect::<Data>(),
            openings => self.title(&course.openings),
            solving => self.title(&course.solving),
        };
        self.add_article("index", "contents", &course.teachers, data)
    }

    fn add(&mut self, name: &str, template: &str, data: Data) -> Result<String> {
        let path = format!("{}/learn/{name}.html", self.words.code);
        ensure!(!self.files.contains_key(&path), "two pages would both be {path}");
        let root = Data::from_safe_string("../".repeat(path.matches('/').count()));
        let page = Data::from_safe_string(format!("{name}.html"));
        let text = self.templates.render(template, context! { root, page, ..data })?;
        self.files.insert(path.clone(), text);
        Ok(path)
    }

    fn add_article(
        &mut self,
        name: &str,
        template: &str,
        article: &'a Article,
        data: Data,
    ) -> Result<()> {
        let text = &article.texts[self.words.code.as_str()];
        let parts = text.parts.iter().map(|part| self.part(part, article));
        let data =
            context! { title => text.title, parts => parts.collect::<Result<Data>>()?, ..data };
        let path = self.add(name, template, data)?;
        for reference in &text.references {
            if let Target::Link(link) = &reference.target {
                self.links.push((path.clone(), link, &reference.place));
            }
        }
        Ok(())
    }

    fn title<'b>(&self, article: &'b Article) -> &'b str {
        &article.texts[self.words.code.as_str()].title
    }

    fn lessons(&self) -> Result<Vec<Data>> {
        let mut entries = Vec::new();
        for (number, lesson) in (1..).zip(&self.course.lessons) {
            let ((step, set), title) = (lesson.practice, self.title(&lesson.article));
            let cover = picture::draw(&lesson.cover, self.words)?;
            entries.push(context! { number, title, cover, step, set, name => lesson.name });
        }
        Ok(entries)
    }

    fn part(&self, part: &Part, article: &Article) -> Result<Data> {
        Ok(match part {
            Part::Prose(prose) => {
                let value = |name: &str| self.words.number(self.solved.figures.get(name)?);
                context! { prose => Data::from_safe_string(markdown::fill_figures(prose, value)?) }
            }
            Part::Diagrams(captions) => {
                let diagrams = captions.iter().map(|caption| self.captioned(caption, article));
                context! { diagrams => diagrams.collect::<Result<Data>>()? }
            }
        })
    }

    fn captioned(&self, caption: &Caption, article: &Article) -> Result<Data> {
        Ok(context! {
            picture => picture::draw(article.diagram(&caption.diagram, &caption.place)?, self.words)?,
            caption => Data::from_safe_string(markdown::caption_html(&caption.words)),
            answer => Data::from_safe_string(markdown::caption_html(&caption.answer)),
        })
    }

    fn opening(&self, diagram: &Diagram) -> Result<Data> {
        let values = diagram.values();
        let safe = values.iter().filter(|&&(_, value)| value >= engine::Value::Draw).count();
        let first = self.words.list(diagram.game.moves())?;
        let facts =
            [("cell", first.into()), ("count", safe.into()), ("total", values.len().into())];
        let caption = markdown::caption_html(&self.words.say("opening", &facts)?);
        Ok(context! {
            picture => picture::draw(diagram, self.words)?,
            caption => Data::from_safe_string(caption),
        })
    }

    fn sheet(&self, sheet: &Sheet) -> Result<Data> {
        let puzzle = |Puzzle { win_in, key, line }: &Puzzle| {
            Ok(context! {
                win_in,
                picture => picture::draw(key, self.words)?,
                right => key.analysis.best_moves().map(|cell| cell.name()).collect::<Data>(),
                line => line.iter().map(|cell| cell.name()).collect::<Data>(),
            })
        };
        let puzzles = sheet.puzzles.iter().map(puzzle).collect::<Result<Data>>()?;
        Ok(context! { puzzles, step => sheet.step, set => sheet.set })
    }
}
