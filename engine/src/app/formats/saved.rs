//! All that outlives the page, and the text of each part.

use alloc::string::String;
use alloc::vec::Vec;

use super::fields::{choice, number, parse_number, push_number};
use super::link::{read_position, write_position};
use super::{MARKS, OPPONENTS, SIZES, STYLES, SWITCH};
use crate::app::ladder::Ladder;
use crate::app::{Round, Settings};
use crate::names::Table;
use crate::puzzle::Rung;
use crate::table;

pub const HISTORY_LENGTH: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub settings: Settings,
    /// The real round. Its board and opponent are the chosen ones.
    pub round: Round,
    /// The unfinished round that Undo can bring back.
    pub abandoned: Option<Round>,
    /// The id that any tab last gave to a round. It is only stirred into the next.
    pub last_id: u32,
    pub best_streak: u32,
    pub(in crate::app) ladder: Ladder,
    /// Newest first.
    pub history: Vec<Round>,
}

/// One stored value. Each has a key of its own, so damage or another tab can touch no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Theme,
    Mute,
    Timer,
    Style,
    First,
    Alternate,
    Level,
    TwoPlayer,
    Size,
    Round,
    Abandoned,
    Coach,
    LastId,
    BestStreak,
    History,
    Puzzles,
}

/// By key, in loading order: a part may rely on those before it.
pub const PARTS: Table<Part> = table! {
    "theme" => Part::Theme,
    "mute" => Part::Mute,
    "timer" => Part::Timer,
    "style" => Part::Style,
    "first" => Part::First,
    "alternate" => Part::Alternate,
    "level" => Part::Level,
    "two-player" => Part::TwoPlayer,
    "size" => Part::Size,
    "round" => Part::Round,
    "abandoned" => Part::Abandoned,
    "coach" => Part::Coach,
    "last-id" => Part::LastId,
    "best" => Part::BestStreak,
    "history" => Part::History,
    "puzzles" => Part::Puzzles,
};

impl Part {
    /// Whether this tab follows what other tabs write to it.
    pub(super) fn is_shared(self) -> bool {
        // Each tab has a board of its own.
        !(self.is_round()
            || matches!(self, Self::Level | Self::TwoPlayer | Self::Size | Self::Coach))
    }

    /// Whether it is a round, which another tab may still be playing.
    pub(super) fn is_round(self) -> bool {
        matches!(self, Self::Round | Self::Abandoned)
    }
}

impl Saved {
    /// Adds the text of `part`, which is nothing when there is nothing to keep.
    pub fn write(&self, part: Part, text: &mut String) {
        let Self { settings, round, .. } = self;
        let name = match part {
            Part::Theme => &settings.theme,
            Part::Mute => SWITCH.name(settings.muted),
            Part::Timer => SWITCH.name(settings.timer),
            Part::Style => STYLES.name(settings.style),
            Part::First => MARKS.name(settings.first),
            Part::Alternate => SWITCH.name(settings.alternate),
            Part::Level => OPPONENTS.name(Some(round.level)),
            Part::TwoPlayer => SWITCH.name(round.two_player),
            Part::Size => SIZES.name(round.game.size()),
            Part::Coach => SWITCH.name(round.coach),
            Part::Round if round.is_in_progress() => return write_round(text, round),
            Part::Round => "",
            Part::Abandoned => {
                return self.abandoned.iter().for_each(|round| write_round(text, round));
            }
            Part::LastId => return push_number(text, self.last_id),
            Part::Puzzles => return write_ladder(text, &self.ladder),
            Part::BestStreak => return push_number(text, self.best_streak),
            Part::History => return self.history.iter().for_each(|round| write_round(text, round)),
        };
        text.push_str(name);
    }

    /// Takes what is valid from `text`, and gives `None` unless all of it was. A choice that is
    /// damaged or absent stays as it is; any other part becomes the default.
    pub(super) fn read(&mut self, part: Part, text: &[u8]) -> Option<()> {
        let Self { settings, round, .. } = self;
        let (switch, number) = (SWITCH.value(text), parse_number(text));
        match part {
            Part::Theme => settings.set_theme(text)?,
            Part::Mute => settings.muted = switch?,
            Part::Timer => settings.timer = switch?,
            Part::Style => settings.style = STYLES.value(text)?,
            Part::First => settings.first = MARKS.value(text)?,
            Part::Alternate => settings.alternate = switch?,
            Part::Level => round.level = OPPONENTS.value(text)??,
            Part::TwoPlayer => round.two_player = switch?,
            Part::Size => round.restart(SIZES.value(text)?, settings.first),
            Part::Coach => round.coach = switch?,
            Part::Round => {
                round.restart(round.game.size(), settings.first);
                *round = read_unfinished(text, round)?;
            }
            Part::Abandoned => self.abandoned = Some(read_unfinished(text, round)?),
            Part::LastId => {
                self.last_id = number.unwrap_or_default();
                number?;
            }
            Part::BestStreak => {
                self.best_streak = number.unwrap_or_default();
                number?;
            }
            Part::History => self.read_history(text)?,
            Part::Puzzles => {
                self.ladder = Ladder::default();
                self.ladder = read_ladder(text)?;
            }
        }
        Some(())
    }

    fn read_history(&mut self, text: &[u8]) -> Option<()> {
        self.history.clear();
        let mut all_valid = Some(());
        for line in text.split(|&byte| byte == b'\n') {
            let mut round = Round::default();
            if read_round(line, &mut round).is_some()
                && round.outcome().is_some()
                && self.history.len() < HISTORY_LENGTH
                && !self.lists(&round)
            {
                self.history.push(round);
            } else if !line.is_empty() {
                all_valid = None;
            }
        }
        all_valid
    }

    /// Whether the history has this round. One that two tabs played on differently is two rounds.
    pub fn lists(&self, round: &Round) -> bool {
        self.history.iter().any(|listed| listed.id == round.id && listed.game == round.game)
    }
}

/// One round a line. The id comes last and is required, so a line cut short is seen to be.
fn write_round(text: &mut String, round: &Round) {
    write_position(text, round);
    write_number(text, "&assisted=", round.assisted.into());
    write_number(text, "&forfeit=", round.forfeit.into());
    write_number(text, "&number=", round.number);
    write_number(text, "&id=", round.id);
    text.push('\n');
}

fn write_number(text: &mut String, key: &str, number: u32) {
    text.push_str(key);
    push_number(text, number);
}

/// The rung comes last and is one digit, so a value cut short is seen to be.
fn write_ladder(text: &mut String, ladder: &Ladder) {
    if *ladder != Ladder::default() {
        write_number(text, "solved=", ladder.solved);
        write_number(text, "&day=", ladder.day);
        write_number(text, "&given=", ladder.given);
        write_number(text, "&run=", ladder.run);
        write_number(text, "&rung=", u32::from(ladder.rung.index()) + 1);
    }
}

fn read_ladder(text: &[u8]) -> Option<Ladder> {
    let number = |key: &str| number(text, key);
    let rung = Rung::new(number("rung")?.wrapping_sub(1).try_into().ok()?)?;
    Some(Ladder {
        rung,
        run: number("run")?,
        solved: number("solved")?,
        day: number("day")?,
        given: number("given")?,
    })
}

/// Between friends, it takes its level from `fresh`.
fn read_unfinished(line: &[u8], fresh: &Round) -> Option<Round> {
    let mut round = Round::against(fresh.level);
    read_round(line, &mut round)?;
    round.outcome().is_none().then_some(round)
}

fn read_round(line: &[u8], round: &mut Round) -> Option<()> {
    read_position(line, round).ok()?;
    round.assisted = choice(line, "assisted", SWITCH).ok()?;
    round.forfeit = choice(line, "forfeit", SWITCH).ok()?;
    round.number = number(line, "number")?;
    round.id = number(line, "id")?;
    // Nobody runs out of time in a finished game.
    (!round.forfeit || round.game.board().outcome().is_none()).then_some(())
}
