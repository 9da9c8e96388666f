//! The lessons' pages. Each is a whole article, which the core turns into cards.

use anyhow::{Context, Result, ensure};
use engine::Solver;
use logic::{Card, Run, Say};
use minijinja::{Value as Data, context};

use super::{Edition, Site};
use crate::course::Course;
use crate::diagram::Diagram;
use crate::lesson::{self, Lesson};
use crate::markdown::{self, Caption, Part, Phrase};
use crate::picture;
use crate::style;
use crate::words::Words;

pub fn write(site: &mut Site) -> Result<()> {
    let own = [
        "../common/css/board.css",
        "css/stars.css",
        "css/cards.css",
        "css/card-windows.css",
        "css/card-article.css",
    ];
    // It begins with the stylesheet of every page, since a second request would delay the first card.
    let sheet = site.output.files["assets/learn.css"].clone() + &style::join(site.sources, &own)?;
    site.output.files.insert("assets/cards.css".into(), sheet);
    let solver = &mut Solver::new();
    for edition in &mut site.editions {
        let lessons = list(site.course, edition)?;
        for (index, lesson) in site.course.lessons.iter().enumerate() {
            let text = edition.text(&lesson.article);
            let prose = text.parts.iter().filter(|part| matches!(part, Part::Prose(_)));
            let prose = prose.map(|part| edition.part(part, &lesson.article));
            let data = context! {
                core => "course",
                title => text.title,
                sentences => sentences(edition.words, &["card-", "task-"])?,
                lesson => lessons[index],
                next => lessons.get(index + 1),
                parts => prose.collect::<Result<Data>>()?,
                cards => cards(lesson, edition, solver)?,
            };
            let path = edition.add(lesson.name, "lesson", data)?;
            edition.note_links(&path, text);
        }
    }
    Ok(())
}

/// Each lesson's `number`, `name`, `title`, `skill` and `cover`.
pub fn list(course: &Course, edition: &Edition) -> Result<Vec<Data>> {
    let entry = |(number, lesson): (u32, &Lesson)| {
        Ok(context! {
            number,
            name => lesson.name,
            title => edition.title(&lesson.article),
            skill => lesson.skill.name(),
            cover => picture::draw(&lesson.cover, edition.words)?,
        })
    };
    (1..).zip(&course.lessons).map(entry).collect()
}

/// What a page's cards can say: the sentences whose messages start with one of `prefixes`.
pub fn sentences(words: &Words, prefixes: &[&str]) -> Result<String> {
    let mut all = String::new();
    for message in Say::MESSAGES.values.iter().map(|say| say.message()) {
        if prefixes.iter().any(|prefix| message.starts_with(prefix)) {
            let sentence = words.say(message, &[])?;
            let (code, separator) = (&words.code, Say::SEPARATOR);
            ensure!(
                !sentence.contains(separator),
                "{code}.ftl: {message} may not hold {separator}"
            );
            all += &sentence;
        }
        all.push(Say::SEPARATOR);
    }
    Ok(all)
}

fn cards(lesson: &Lesson, edition: &Edition, solver: &mut Solver) -> Result<Vec<Data>> {
    let html = |phrase: &Phrase| Data::from_safe_string(phrase.html.clone());
    let mut captions = lesson::captions(edition.text(&lesson.article));
    let (words, mut cards) = (edition.words, Vec::new());
    for (number, card) in (1..).zip(lesson.cards()) {
        let caption = captions.next();
        let (picture, right) = match (card, caption) {
            (Card::Ask(ask, _), _) => {
                let guide = card.frames(&mut Run::default(), solver)[0].overlay;
                let picture =
                    picture::draw_guided(&Diagram::bare(ask.game, solver), &guide, words)?;
                (picture, words.list(ask.right_moves(solver))?)
            }
            (_, caption) => {
                let Caption { diagram, place, .. } = caption.context("a show has no caption")?;
                (picture::draw(lesson.article.diagram(diagram, place)?, words)?, String::new())
            }
        };
        cards.push(context! {
            number,
            code => card.write(),
            is_task => card.is_graded(),
            picture,
            caption => caption.map(|caption| html(&caption.words)),
            answer => caption.and_then(|caption| caption.answer.as_ref()).map(html),
            right => Data::from_safe_string(markdown::caption_html(&right)),
        });
    }
    Ok(cards)
}
