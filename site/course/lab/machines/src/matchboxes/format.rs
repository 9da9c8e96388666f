//! The learner as stored text: lines of a word and numbers. `docs/lab.md` has the format.

use alloc::string::String;
use alloc::vec::Vec;

use engine::names::{parse_number, push_number};

use super::learner::MOST;
use super::{CERTAIN, Learner, Notebook, Point, Teacher, Trouble};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 64_000;

pub fn write(learner: &Learner, notebook: &Notebook) -> String {
    let mut text = String::new();
    let mut line = |word, first, rest: &[u32]| {
        text.push_str(word);
        for &number in [first].iter().chain(rest) {
            text.push(' ');
            push_number(&mut text, number);
        }
        text.push('\n');
    };
    let memory = &learner.memory;
    line("version", VERSION, &[]);
    line("teacher", notebook.teacher.of([0, 1, 2]), &[]);
    for (place, result) in (0..).zip(notebook.results) {
        if let Some(Point { games, loses: [random, sensible, perfect] }) = result {
            line("result", place, &[games, random, sensible, perfect]);
        }
    }
    line("games", memory.games, &memory.lessons);
    for point in &memory.points {
        line("point", point.games, &point.loses);
    }
    for shape in learner.shapes.boxes().filter(|shape| learner.has_changed(shape)) {
        line("box", shape.pattern, learner.beads_of(shape));
    }
    line("end", VERSION, &[]);
    text
}

/// Reads into a learner that has just forgotten everything. Each sound line is kept.
pub fn read(text: &str, learner: &mut Learner, notebook: &mut Notebook) -> Result<(), Trouble> {
    if text.len() > MOST_BYTES {
        return Err(Trouble::Damaged);
    }
    let (mut is_damaged, mut frame) = (false, 0);
    for line in text.as_bytes().split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
        let mut fields = line.split(|&byte| byte == b' ');
        let word = fields.next().unwrap_or_default();
        // What is no number counts as one that is too large.
        let numbers: Vec<u32> = fields.map(|it| parse_number(it).unwrap_or(u32::MAX)).collect();
        match (word, numbers.as_slice()) {
            (b"version" | b"end", [VERSION]) => frame += 1,
            _ if numbers.iter().any(|&number| number > MOST) => is_damaged = true,
            (b"version", [_, ..]) if frame == 0 => return Err(Trouble::Newer),
            _ => is_damaged |= read_line(word, &numbers, learner, notebook).is_none(),
        }
    }
    if is_damaged || (frame != 2 && !text.is_empty()) { Err(Trouble::Damaged) } else { Ok(()) }
}

fn read_line(
    word: &[u8],
    numbers: &[u32],
    into: &mut Learner,
    notebook: &mut Notebook,
) -> Option<()> {
    let memory = &mut into.memory;
    match (word, numbers) {
        (b"teacher", &[place]) => notebook.teacher = *Teacher::ALL.get(place as usize)?,
        (b"result", &[place, games, random, sensible, perfect])
            if random.max(sensible).max(perfect) <= CERTAIN =>
        {
            let result = Point { games, loses: [random, sensible, perfect] };
            *notebook.results.get_mut(place as usize)? = Some(result);
        }
        (b"games", &[games, random, sensible, perfect]) => {
            memory.games = games;
            memory.lessons = [random, sensible, perfect];
        }
        (b"point", &[games, random, sensible, perfect])
            if random.max(sensible).max(perfect) <= CERTAIN
                && games > memory.points.last().map_or(0, |point| point.games) =>
        {
            memory.points.push(Point { games, loses: [random, sensible, perfect] });
        }
        (b"box", [pattern, beads @ ..]) if beads.iter().any(|&count| count > 0) => {
            let shape = into.shapes.boxes().find(|shape| shape.pattern == *pattern)?;
            let slots = memory.beads.get_mut(shape.moves.clone())?;
            (slots.len() == beads.len()).then(|| slots.copy_from_slice(beads))?;
        }
        _ => return None,
    }
    Some(())
}
