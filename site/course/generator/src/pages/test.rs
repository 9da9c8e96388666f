//! The test: four rounds against Hard, and the certificate.

use anyhow::Result;
use engine::{Cell, Cells, Game, Mark, Size, Solver};
use logic::{Card, Overlay, Show};
use minijinja::{Value as Data, context};

use super::{Site, lessons};
use crate::diagram::Diagram;
use crate::picture;

/// Where O opens in each round, and the message that says so.
pub const ROUNDS: [(&str, &str); 4] = [
    ("a1 c1 a3 c3", "test-opens-in-corner"),
    ("b1 a2 c2 b3", "test-opens-on-edge"),
    ("b2", "test-opens-in-centre"),
    ("", "test-you-open"),
];

pub fn write(site: &mut Site) -> Result<()> {
    site.add_style("certificate.css", &["css/certificate.css"])?;
    let solver = &mut Solver::new();
    let empty = Game::new(Size::Three, Mark::X);
    let welcome = Card::Show(Show { game: empty, watched: 0, overlay: Overlay::default() });
    for edition in &mut site.editions {
        let mut rounds = Vec::new();
        for (openings, message) in ROUNDS {
            let openings: Cells = openings.split(' ').filter_map(Cell::parse).collect();
            let example =
                openings.first().map(|cell| Game::parse(Size::Three, Mark::O, cell.name()));
            let diagram = Diagram::bare(example.transpose()?.unwrap_or(empty), solver);
            rounds.push(context! {
                code => Card::Round(openings).write(),
                is_task => true,
                caption => edition.words.say(message, &[])?,
                picture => picture::draw(&diagram, edition.words)?,
            });
        }
        let data = context! {
            core => "course",
            title => edition.words.say("the-test", &[])?,
            sentences => lessons::sentences(edition.words, &["test-"])?,
            welcome => welcome.write(),
            rounds => Data::from(rounds),
            lessons => lessons::list(site.course, edition)?,
        };
        edition.add(logic::TEST, "test", data)?;
    }
    Ok(())
}
