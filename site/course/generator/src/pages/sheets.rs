//! The worksheets, each with its key: one for each lesson, and for the first sets of each step.

use anyhow::Result;
use engine::{Cell, Solver};
use minijinja::{Value as Data, context};

use super::Site;
use crate::picture;
use crate::sheet::{self, Example, Puzzle};
use crate::words::Words;

pub fn write(site: &mut Site) -> Result<()> {
    site.add_style("sheet.css", &["teachers/sheet.css"])?;
    let solver = &mut Solver::new();
    for (step, number) in sheet::all() {
        let (puzzles, set) = (sheet::of_set(step, number, solver)?, describe_set(step, number));
        for edition in &mut site.editions {
            let heading = edition.words.say("sheet-set", &[("code", code(step, number).into())])?;
            let data = context! { heading, set, puzzles => describe(&puzzles, edition.words)? };
            edition.add(&format!("sheets/step-{step}-set-{number}"), "sheet", data)?;
        }
    }
    for (number, lesson) in (1..).zip(&site.course.lessons) {
        let puzzles = sheet::of_tasks(&lesson.tasks, solver)?;
        for edition in &mut site.editions {
            let title = edition.title(&lesson.article);
            let facts = [("number", number.into()), ("title", title.into())];
            let data = context! {
                heading => edition.words.say("sheet-lesson", &facts)?,
                lesson => context! { title, name => lesson.name, skill => lesson.skill.name() },
                puzzles => describe(&puzzles, edition.words)?,
            };
            edition.add(&format!("sheets/{}", lesson.name), "sheet", data)?;
        }
    }
    Ok(())
}

pub fn describe_set(step: u8, number: u32) -> Data {
    context! { step, number, code => code(step, number) }
}

fn code(step: u8, number: u32) -> String {
    format!("{step}-{number}")
}

fn describe(puzzles: &[Puzzle], words: &Words) -> Result<Data> {
    let puzzle = |Puzzle { win_in, right, key, example, line }: &Puzzle| {
        Ok(context! {
            win_in,
            picture => picture::draw(key, words)?,
            right => right.map(Cell::name).collect::<Data>(),
            line => line.iter().map(|cell| cell.name()).collect::<Data>(),
            example => match example {
                Example::Win => "win",
                Example::Loss => "loss",
                Example::Trap => "trap",
            },
        })
    };
    puzzles.iter().map(puzzle).collect()
}
