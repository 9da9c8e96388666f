//! The page of openings: a few words, then the solver's own diagrams for each board.

use anyhow::Result;
use engine::{Size, Solver, Value};
use minijinja::{Value as Data, context};

use super::Site;
use crate::diagram::Diagram;
use crate::words::Words;
use crate::{markdown, openings, picture};

pub fn write(site: &mut Site) -> Result<()> {
    let solver = &mut Solver::new();
    let boards = [openings::on(Size::Three, solver)?, openings::on(Size::Five, solver)?];
    for edition in &mut site.editions {
        let [three, five] = boards.each_ref().map(|diagrams| {
            diagrams.iter().map(|diagram| opening(diagram, edition.words)).collect::<Result<Data>>()
        });
        let data = context! { boards => [three?, five?] };
        edition.add_article("openings", "openings", site.course.page("openings")?, data)?;
    }
    Ok(())
}

fn opening(diagram: &Diagram, words: &Words) -> Result<Data> {
    let values = diagram.values();
    let safe = values.iter().filter(|&&(_, value)| value >= Value::Draw).count();
    let first = words.list(diagram.game.moves())?;
    let facts = [("cell", first.into()), ("count", safe.into()), ("total", values.len().into())];
    let caption = markdown::caption_html(&words.say("opening", &facts)?);
    Ok(context! {
        picture => picture::draw(diagram, words)?,
        caption => Data::from_safe_string(caption),
    })
}
