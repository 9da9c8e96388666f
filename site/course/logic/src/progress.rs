//! What a pupil has done, and the text that it is stored as. `docs/site.md` has the format.

use alloc::string::String;
use alloc::vec::Vec;

use engine::Cell;
use engine::names::{parse_number, push_number};

use crate::TASKS;
use crate::fields::{Reader, Writer};
use crate::hint::MOST_HINTS;

pub const MOST_STARS: u8 = 3;
/// The name of the test's record. It has all its stars once the test is passed, and none before.
pub const TEST: &str = "test";

const VERSION: &str = "version=1";
const LONGEST_TEXT: usize = 64_000;

/// How a task or a round went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// At the first try, and with no hint.
    Clean,
    Hinted,
    Missed,
}

/// One pass through a lesson or the test, as far as it has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    /// The index of the card on show.
    pub card: u8,
    pub grades: Vec<Grade>,
    /// How many hints there have been for the move in hand.
    pub hints: u8,
    /// Decides Hard's choices on this card.
    pub seed: u32,
    /// The pupil's moves on this card, without those taken back.
    pub presses: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// The lesson's name, or [`TEST`].
    pub name: String,
    /// The best so far.
    pub stars: u8,
    /// Each task's grade when it was first met.
    pub first_grades: Vec<Grade>,
    /// How often the run has changed, which tells the later of two copies.
    changes: u32,
    pub run: Run,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Goes up whenever all is replaced, so that an older copy is not merged back in.
    pub(crate) era: u32,
    records: Vec<Record>,
    /// The pupil's name: any text on one line.
    pub pupil: String,
}

/// What a text turned out to hold.
pub(crate) enum Reading {
    Whole(Progress),
    /// The parts that were sound.
    Damaged(Progress),
    UnknownVersion,
}

impl Grade {
    pub fn letter(self) -> &'static str {
        match self {
            Self::Clean => "c",
            Self::Hinted => "h",
            Self::Missed => "m",
        }
    }
}

impl Record {
    /// Takes a run that has changed.
    pub(crate) fn note(&mut self, run: &Run) {
        self.keep_first(&run.grades);
        self.changes = self.changes.saturating_add(1);
        self.run = run.clone();
    }

    fn keep_first(&mut self, grades: &[Grade]) {
        let new = grades.get(self.first_grades.len()..).unwrap_or_default();
        self.first_grades.extend_from_slice(new);
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = Reader::new(line);
        let is_name = |name: &&str| {
            name.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        Some(Self {
            name: fields.word().filter(is_name)?.into(),
            stars: fields.at_most(MOST_STARS)?,
            first_grades: read_grades(fields.word()?)?,
            changes: fields.number()?,
            run: Run {
                card: fields.at_most(u8::MAX)?,
                grades: read_grades(fields.word()?)?,
                hints: fields.at_most(MOST_HINTS)?,
                seed: fields.number()?,
                presses: fields.cells()?,
            },
        })
    }

    fn write(&self, text: &mut String) {
        let letters =
            |grades: &[Grade]| String::from_iter(grades.iter().map(|grade| grade.letter()));
        text.push_str(&self.name);
        Writer(text)
            .number(self.stars.into())
            .word(&letters(&self.first_grades))
            .number(self.changes)
            .number(self.run.card.into())
            .word(&letters(&self.run.grades))
            .number(self.run.hints.into())
            .number(self.run.seed)
            .cells(self.run.presses.iter().copied());
    }
}

fn read_grades(letters: &str) -> Option<Vec<Grade>> {
    let mut grades = Vec::new();
    for letter in letters.bytes() {
        grades.push(match letter {
            b'c' => Grade::Clean,
            b'h' => Grade::Hinted,
            b'm' => Grade::Missed,
            _ => return None,
        });
    }
    (grades.len() <= TASKS).then_some(grades)
}

impl Progress {
    /// The record of this name, which is blank if there is none.
    pub fn record(&self, name: &str) -> Record {
        let found = self.records.iter().find(|record| record.name == name);
        found.cloned().unwrap_or_else(|| Record { name: name.into(), ..Record::default() })
    }

    /// Takes in a record: the best stars, the first grades and the later run prevail.
    pub fn keep(&mut self, new: Record) {
        let Some(old) = self.records.iter_mut().find(|old| old.name == new.name) else {
            self.records.push(new);
            return;
        };
        old.stars = old.stars.max(new.stars);
        old.keep_first(&new.first_grades);
        if new.changes >= old.changes {
            old.changes = new.changes;
            old.run = new.run;
        }
    }

    pub fn is_blank(&self) -> bool {
        self.records.is_empty() && self.pupil.is_empty()
    }

    /// A blank one that replaces this, wherever the two meet.
    pub(crate) fn next_era(&self) -> Self {
        Self { era: self.era.saturating_add(1), ..Self::default() }
    }

    /// Takes in another copy, unless that is of an earlier era.
    pub(crate) fn merge(&mut self, other: Self) {
        if other.era > self.era {
            *self = other;
        } else if other.era == self.era {
            for record in other.records {
                self.keep(record);
            }
            if !other.pupil.is_empty() {
                self.pupil = other.pupil;
            }
        }
    }

    /// `separator` is what stands between its lines.
    pub(crate) fn read(text: &str, separator: char) -> Reading {
        let mut progress = Self::default();
        let mut lines = text.split(separator);
        let mut is_whole = match lines.next().unwrap_or_default() {
            VERSION => true,
            first if first.strip_prefix("version=").is_some_and(is_number) => {
                return Reading::UnknownVersion;
            }
            _ => text.is_empty(),
        };
        if text.len() > LONGEST_TEXT {
            return Reading::Damaged(progress);
        }
        for line in lines {
            is_whole &= progress.read_line(line).is_some();
        }
        if is_whole { Reading::Whole(progress) } else { Reading::Damaged(progress) }
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        if let Some(pupil) = line.strip_prefix("name=") {
            self.pupil = pupil.into();
        } else if let Some(era) = line.strip_prefix("era=") {
            self.era = parse_number(era.as_bytes())?;
        } else {
            self.keep(Record::read(line)?);
        }
        Some(())
    }

    /// All but the pupil's name.
    pub(crate) fn write_records(&self, separator: char) -> String {
        let mut text = String::from(VERSION);
        text.push(separator);
        text.push_str("era=");
        push_number(&mut text, self.era);
        for record in &self.records {
            text.push(separator);
            record.write(&mut text);
        }
        text
    }

    pub(crate) fn write(&self) -> String {
        self.write_records('\n') + "\nname=" + &self.pupil
    }
}

fn is_number(text: &str) -> bool {
    parse_number(text.as_bytes()).is_some()
}
