//! Turns one translation of a page into HTML. An image stands for a diagram, and raw HTML is text.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use minijinja::HtmlEscape;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};
use regex_lite::{Captures, Regex};

use crate::source::{Place, Source};

static CELL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b[a-e][1-5]\b").unwrap());
static FIGURE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{([a-z0-9-]+)\}").unwrap());

/// A page's text in one language.
pub struct Text {
    pub title: String,
    pub parts: Vec<Part>,
    /// Its parts and what they point to, in order. Every language must have the same.
    pub references: Vec<Reference>,
}

pub enum Part {
    /// HTML in which figures are still `{named}`.
    Prose(String),
    Diagrams(Vec<Caption>),
}

/// `![words](diagram "answer")`. With an answer, the words are a lesson's question.
pub struct Caption {
    pub place: Place,
    pub diagram: String,
    pub words: Phrase,
    pub answer: Option<Phrase>,
}

/// A few words, of which some may be bold.
pub struct Phrase {
    pub plain: String,
    pub html: String,
}

pub struct Reference {
    pub place: Place,
    pub target: Target,
}

#[derive(PartialEq)]
pub enum Target {
    Heading,
    Paragraph,
    Item,
    Diagram { name: String, is_question: bool, cells: BTreeSet<String> },
    Link(String),
    Figure(String),
}

type Placed<'a> = (Event<'a>, Place);

pub fn read(source: Source) -> Result<Text> {
    let blocks = blocks(source);
    blocks.iter().try_for_each(|block| check_emphasis(block))?;
    let mut blocks = blocks.into_iter();
    let title = match blocks.next() {
        Some(block) if is_title(&block) => plain_text(&block),
        _ => return Err(source.line(1).error("a page must start with \"# Its title\"")),
    };
    check_names_no_cell(&title, &source.line(1))?;
    let mut text = Text { title, parts: Vec::new(), references: Vec::new() };
    for block in blocks {
        let part = match block.get(1) {
            Some((Event::Start(Tag::Image { .. }), _)) => text.diagrams(&block)?,
            _ => text.prose(block)?,
        };
        text.parts.push(part);
    }
    Ok(text)
}

fn check_names_no_cell(text: &str, place: &Place) -> Result<()> {
    let rule = "only a caption may name a cell, since its diagram is proved";
    CELL.find(text).map_or(Ok(()), |cell| Err(place.error(format!("{}: {rule}", cell.as_str()))))
}

/// The events of each paragraph, heading, list or table, with neighbouring pieces of text joined.
fn blocks(source: Source<'_>) -> Vec<Vec<Placed<'_>>> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
    let (mut blocks, mut block, mut depth) = (Vec::new(), Vec::<Placed>::new(), 0);
    for (event, range) in Parser::new_ext(source.text, options).into_offset_iter() {
        let event = match event {
            Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            // Alignment would become an inline style, which the policy forbids.
            Event::Start(Tag::Table(_)) => Event::Start(Tag::Table(Vec::new())),
            other => other,
        };
        depth += i32::from(matches!(event, Event::Start(_)));
        depth -= i32::from(matches!(event, Event::End(_)));
        match (block.last_mut(), event) {
            (Some((Event::Text(old), _)), Event::Text(new)) => *old = format!("{old}{new}").into(),
            (_, event) => block.push((event, source.line_at(range.start))),
        }
        if depth == 0 {
            blocks.push(std::mem::take(&mut block));
        }
    }
    blocks
}

/// Markdown leaves the asterisks of `**好吗？**好` as they are, since no space follows them.
fn check_emphasis(events: &[Placed]) -> Result<()> {
    match events.iter().find(
        |(event, _)| matches!(event, Event::Text(text) if text.replace(" * ", "").contains('*')),
    ) {
        Some((_, place)) => Err(place.error(
            "these asterisks would be shown: put any punctuation outside them, as in **word**?",
        )),
        None => Ok(()),
    }
}

fn is_title(block: &[Placed]) -> bool {
    matches!(block[0].0, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
}

fn plain_text(events: &[Placed]) -> String {
    let piece = |(event, _): &Placed| match event {
        Event::Text(text) | Event::Code(text) => text.to_string(),
        Event::SoftBreak => " ".to_owned(),
        _ => String::new(),
    };
    events.iter().map(piece).collect()
}

impl Phrase {
    fn of(events: &[Placed]) -> Self {
        let piece = |placed: &Placed| match placed.0 {
            Event::Start(Tag::Strong) => "<b>".to_owned(),
            Event::End(TagEnd::Strong) => "</b>".to_owned(),
            _ => caption_html(&plain_text(std::slice::from_ref(placed))),
        };
        let html: String = events.iter().map(piece).collect();
        Self { plain: plain_text(events).trim().to_owned(), html: html.trim().to_owned() }
    }
}

impl Text {
    fn diagrams(&mut self, block: &[Placed]) -> Result<Part> {
        let mut captions = Vec::new();
        let inside = &block[1..block.len() - 1];
        for image in inside.split_inclusive(|(event, _)| *event == Event::End(TagEnd::Image)) {
            let (name, answer, place) = match image {
                [(Event::Start(Tag::Image { dest_url, title, .. }), place), ..]
                | [
                    (Event::SoftBreak, _),
                    (Event::Start(Tag::Image { dest_url, title, .. }), place),
                    ..,
                ] => (dest_url.to_string(), title.to_string(), place.clone()),
                _ => return Err(image[0].1.error("each diagram must have a line to itself")),
            };
            let words = Phrase::of(image);
            let answer = blocks(Source { path: "", text: &answer }).concat();
            let answer: Vec<_> =
                answer.into_iter().map(|(event, _)| (event, place.clone())).collect();
            check_emphasis(&answer)?;
            let answer = (!answer.is_empty()).then(|| Phrase::of(&answer));
            let named = answer.iter().chain([&words]).flat_map(|text| CELL.find_iter(&text.plain));
            let cells = named.map(|cell| cell.as_str().to_owned()).collect();
            let is_question = answer.is_some();
            self.refer(&place, Target::Diagram { name: name.clone(), is_question, cells });
            captions.push(Caption { place, diagram: name, words, answer });
        }
        Ok(Part::Diagrams(captions))
    }

    fn prose(&mut self, block: Vec<Placed>) -> Result<Part> {
        for (event, place) in &block {
            match event {
                Event::Start(Tag::Image { .. }) => {
                    return Err(place.error("each diagram must have a line to itself"));
                }
                Event::Start(Tag::Heading { .. }) => self.refer(place, Target::Heading),
                Event::Start(Tag::Paragraph) => self.refer(place, Target::Paragraph),
                Event::Start(Tag::Item | Tag::TableRow) => self.refer(place, Target::Item),
                Event::Start(Tag::Link { dest_url, .. }) => {
                    self.refer(place, Target::Link(dest_url.to_string()));
                }
                Event::Text(text) | Event::Code(text) => {
                    check_names_no_cell(text, place)?;
                    for found in FIGURE.captures_iter(text) {
                        self.refer(place, Target::Figure(found[1].to_owned()));
                    }
                }
                _ => {}
            }
        }
        let mut prose = String::new();
        html::push_html(&mut prose, block.into_iter().map(|(event, _)| event));
        Ok(Part::Prose(prose))
    }

    fn refer(&mut self, place: &Place, target: Target) {
        self.references.push(Reference { place: place.clone(), target });
    }
}

/// A caption as HTML, with its cells' names picked out.
pub fn caption_html(words: &str) -> String {
    CELL.replace_all(&HtmlEscape(words).to_string(), "<bdi>$0</bdi>").into_owned()
}

/// Puts each figure's value in place of its name.
pub fn fill_figures(prose: &str, value: impl Fn(&str) -> Result<String>) -> Result<String> {
    let values = FIGURE.captures_iter(prose).map(|found| value(&found[1]));
    let mut values = values.collect::<Result<Vec<_>>>().context("in a figure")?.into_iter();
    let next = |_: &Captures| {
        let mut figure = HtmlEscape(&values.next().unwrap_or_default()).to_string();
        // One that is wider than a phone may break, but only between its groups.
        if figure.chars().count() > 20 {
            figure =
                figure.split_inclusive(|c: char| !c.is_numeric()).collect::<Vec<_>>().join("<wbr>");
        }
        format!("<bdi dir=\"ltr\">{figure}</bdi>")
    };
    Ok(FIGURE.replace_all(prose, next).into_owned())
}
