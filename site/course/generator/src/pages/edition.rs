//! The pages of the course in one language, each from its template and its data.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use minijinja::{Value as Data, context};

use super::templates::Templates;
use crate::article::Article;
use crate::figures::Figures;
use crate::markdown::{self, Caption, Part, Target, Text};
use crate::picture;
use crate::source::Place;
use crate::words::Words;

pub struct Edition<'a> {
    pub words: &'a Words,
    pub templates: Templates<'a>,
    figures: &'a Figures,
    pub files: BTreeMap<String, String>,
    /// Each link in a text: the page that it is on, its target, and where it was written.
    pub links: Vec<(String, String, Place)>,
}

impl<'a> Edition<'a> {
    pub fn new(words: &'a Words, templates: Templates<'a>, figures: &'a Figures) -> Self {
        Self { words, templates, figures, files: BTreeMap::new(), links: Vec::new() }
    }

    /// Adds `learn/NAME.html`. The template also gets `page`, and `root`, the way to the site's top.
    pub fn add(&mut self, name: &str, template: &str, data: Data) -> Result<String> {
        let path = format!("{}/learn/{name}.html", self.words.code);
        ensure!(!self.files.contains_key(&path), "two pages would both be {path}");
        let root = Data::from_safe_string("../".repeat(path.matches('/').count()));
        let page = Data::from_safe_string(format!("{name}.html"));
        let text = self.templates.render(template, context! { root, page, ..data })?;
        self.files.insert(path.clone(), text);
        Ok(path)
    }

    /// As [`Self::add`], with the article's `title` and `parts` too.
    pub fn add_article(
        &mut self,
        name: &str,
        template: &str,
        article: &Article,
        data: Data,
    ) -> Result<()> {
        let text = self.text(article);
        let parts = text.parts.iter().map(|part| self.part(part, article));
        let data =
            context! { title => text.title, parts => parts.collect::<Result<Data>>()?, ..data };
        let path = self.add(name, template, data)?;
        self.note_links(&path, text);
        Ok(())
    }

    /// Keeps the links of a text on the page at `path`, to be checked once every page is there.
    pub fn note_links(&mut self, path: &str, text: &Text) {
        for reference in &text.references {
            if let Target::Link(link) = &reference.target {
                self.links.push((path.to_owned(), link.clone(), reference.place.clone()));
            }
        }
    }

    pub fn text<'b>(&self, article: &'b Article) -> &'b Text {
        &article.texts[self.words.code.as_str()]
    }

    pub fn title<'b>(&self, article: &'b Article) -> &'b str {
        &self.text(article).title
    }

    pub fn part(&self, part: &Part, article: &Article) -> Result<Data> {
        Ok(match part {
            Part::Prose(prose) => {
                let value = |name: &str| self.words.number(self.figures.get(name)?);
                context! { prose => Data::from_safe_string(markdown::fill_figures(prose, value)?) }
            }
            Part::Diagrams(captions) => {
                let diagrams = captions.iter().map(|caption| self.captioned(caption, article));
                context! { diagrams => diagrams.collect::<Result<Data>>()? }
            }
        })
    }

    fn captioned(&self, caption: &Caption, article: &Article) -> Result<Data> {
        if caption.answer.is_some() {
            return Err(caption.place.error("only a lesson can ask a question on a board"));
        }
        Ok(context! {
            picture => picture::draw(article.diagram(&caption.diagram, &caption.place)?, self.words)?,
            caption => Data::from_safe_string(caption.words.html.clone()),
        })
    }
}
