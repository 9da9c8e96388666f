//! The text of each part of a save.

use alloc::string::String;

use super::fields::number;
use super::link::{read_position, write_position};
use crate::app::days::{Days, Tries};
use crate::app::ladder::Ladder;
use crate::app::round::Round;
use crate::app::saved::Saved;
use crate::names::{
    MARKS, OPPONENTS, SIZES, STYLES, SWITCH, Table, opponent_name, parse_number, push_char,
    push_number,
};
use crate::puzzle::Rung;
use crate::table;

/// One stored value. Each has a key of its own, so damage or another tab can touch no other.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Part {
    Theme,
    Mute,
    Timer,
    Style,
    First,
    Alternate,
    You,
    LastId,
    BestStreak,
    Clearings,
    History,
    Puzzles,
    Days,
    Level,
    TwoPlayer,
    Size,
    Coach,
    Round,
    Abandoned,
}

/// By key, in loading order: a part may rely on those before it.
pub const PARTS: Table<Part> = table! {
    "theme" => Part::Theme,
    "mute" => Part::Mute,
    "timer" => Part::Timer,
    "style" => Part::Style,
    "first" => Part::First,
    "alternate" => Part::Alternate,
    "you" => Part::You,
    "last-id" => Part::LastId,
    "best" => Part::BestStreak,
    "cleared" => Part::Clearings,
    "history" => Part::History,
    "puzzles" => Part::Puzzles,
    "daily" => Part::Days,
    "level" => Part::Level,
    "two-player" => Part::TwoPlayer,
    "size" => Part::Size,
    "coach" => Part::Coach,
    "round" => Part::Round,
    "abandoned" => Part::Abandoned,
};

/// How a text that has been read compares with what is now in memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Same,
    /// It lacks something that this tab knows, as when another tab wrote in the same instant.
    Behind,
}

impl Part {
    /// Whether it belongs to one tab's board, and so does not follow what other tabs write.
    pub(super) fn is_own(self) -> bool {
        self >= Self::Level
    }

    /// Whether it is a round, which another tab may still be playing.
    pub(super) fn is_round(self) -> bool {
        self >= Self::Round
    }

    /// Adds its text, which is nothing when there is nothing to keep.
    pub(in crate::app) fn write(self, saved: &Saved, text: &mut String) {
        let Saved { settings, round, .. } = saved;
        let name = match self {
            Self::Theme => {
                return settings.theme().iter().for_each(|&letter| push_char(text, letter.into()));
            }
            Self::Mute => SWITCH.name_at(settings.muted.into()),
            Self::Timer => SWITCH.name_at(settings.timer.into()),
            Self::Style => STYLES.name_at(settings.style as usize),
            Self::First => MARKS.name_at(settings.first as usize),
            Self::Alternate => SWITCH.name_at(settings.alternate.into()),
            Self::You => MARKS.name_at(settings.you as usize),
            Self::LastId => return push_number(text, saved.last_id),
            Self::BestStreak => return push_number(text, saved.best_streak),
            Self::Clearings => return push_number(text, saved.clearings),
            Self::History => {
                let rounds = saved.history.rounds();
                return rounds.iter().for_each(|round| write_round(text, round, saved.clearings));
            }
            Self::Puzzles => return write_ladder(text, &saved.ladder),
            Self::Days => return write_days(text, &saved.days),
            Self::Level => opponent_name(Some(round.players.level)),
            Self::TwoPlayer => SWITCH.name_at(round.players.two_player.into()),
            Self::Size => SIZES.name_at(round.game.size() as usize),
            Self::Coach => SWITCH.name_at(round.coach.into()),
            Self::Round if (round.assisted || round.game.length() > 0) && !round.is_over() => {
                return write_round(text, round, 0);
            }
            Self::Round => "",
            Self::Abandoned => {
                return saved.abandoned.iter().for_each(|round| write_round(text, round, 0));
            }
        };
        text.push_str(name);
    }

    /// Takes what is valid from `text`, and gives `None` unless all of it was. Whatever is damaged
    /// or absent stays as it is, and records only ever grow.
    pub(super) fn read(self, saved: &mut Saved, text: &[u8]) -> Option<Reading> {
        let Saved { settings, round, .. } = saved;
        let (switch, number) = (SWITCH.value(text), parse_number(text));
        let mut is_behind = false;
        match self {
            Self::Theme => settings.set_theme(text)?,
            Self::Mute => settings.muted = switch?,
            Self::Timer => settings.timer = switch?,
            Self::Style => settings.style = STYLES.value(text)?,
            Self::First => settings.first = MARKS.value(text)?,
            Self::Alternate => settings.alternate = switch?,
            Self::You => settings.you = MARKS.value(text)?,
            Self::LastId => saved.last_id = number?,
            Self::BestStreak if number? < saved.best_streak => is_behind = true,
            Self::BestStreak => saved.best_streak = number?,
            Self::Clearings if number? > saved.clearings => {
                saved.clearings = number?;
                saved.history.clear();
            }
            Self::Clearings => is_behind = number? < saved.clearings,
            Self::History => return read_history(saved, text),
            Self::Puzzles => match read_ladder(text)? {
                ladder if ladder.solved < saved.ladder.solved => is_behind = true,
                ladder => saved.ladder = ladder,
            },
            Self::Days => saved.days = read_days(text)?,
            Self::Level => round.players.level = OPPONENTS.value(text)??,
            Self::TwoPlayer => round.players.two_player = switch?,
            Self::Size => round.restart(SIZES.value(text)?, settings.first),
            Self::Coach => round.coach = switch?,
            Self::Round | Self::Abandoned => {
                let mut unfinished = *round;
                unfinished.restart(round.game.size(), settings.first);
                unfinished.players.you = settings.you;
                if self == Self::Round {
                    *round = unfinished;
                }
                read_round(text, &mut unfinished).filter(|()| !unfinished.is_over())?;
                match self {
                    Self::Round => *round = unfinished,
                    _ => saved.abandoned = Some(unfinished),
                }
            }
        }
        Some(if is_behind { Reading::Behind } else { Reading::Same })
    }
}

/// The stored rounds, and on top of them any of this tab's that they lack.
fn read_history(saved: &mut Saved, text: &[u8]) -> Option<Reading> {
    let (known, history) = (saved.history, &mut saved.history);
    history.clear();
    let (mut is_valid, mut is_behind) = (true, false);
    for line in text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
        let mut round = Round::BLANK;
        if read_round(line, &mut round).is_none() || !round.is_over() {
            is_valid = false;
        } else if number(line, "cleared").unwrap_or(0) < saved.clearings {
            is_behind = true;
        } else {
            is_valid &= history.add_older(&round).is_some();
        }
    }
    is_behind |= history.merge(&known, history.newest().number);
    is_valid.then_some(if is_behind { Reading::Behind } else { Reading::Same })
}

/// One round a line. The id comes last and is required, so a line cut short is seen to be.
fn write_round(text: &mut String, round: &Round, clearings: u32) {
    write_position(text, round);
    write_number(text, "&assisted=", round.assisted.into());
    write_number(text, "&forfeit=", round.forfeit.into());
    if clearings > 0 {
        write_number(text, "&cleared=", clearings);
    }
    write_number(text, "&number=", round.number);
    write_number(text, "&id=", round.id);
    push_char(text, '\n');
}

fn read_round(line: &[u8], round: &mut Round) -> Option<()> {
    read_position(line, round).ok()?;
    round.assisted = number(line, "assisted") == Some(1);
    round.number = number(line, "number")?;
    round.id = number(line, "id")?;
    // Nobody runs out of time in a finished game.
    round.forfeit = number(line, "forfeit") == Some(1) && !round.is_over();
    Some(())
}

fn write_number(text: &mut String, key: &str, number: u32) {
    text.push_str(key);
    push_number(text, number);
}

/// The step comes last and is one digit, so a value cut short is seen to be.
fn write_ladder(text: &mut String, ladder: &Ladder) {
    write_number(text, "solved=", ladder.solved);
    write_number(text, "&stars=", ladder.all_stars);
    write_number(text, "&rung=", ladder.step.number().into());
}

fn read_ladder(text: &[u8]) -> Option<Ladder> {
    let number = |key: &str| number(text, key);
    let step = Rung::new(number("rung")?.wrapping_sub(1).try_into().ok()?)?;
    let mut ladder = Ladder { step, solved: number("solved")?, all_stars: 0 };
    match number("stars") {
        Some(all_stars) => ladder.all_stars = all_stars,
        // Format 1 kept the stars of the one step.
        None => ladder.set_stars(step, number("run")?),
    }
    Some(ladder)
}

/// A value of one digit comes last here too.
fn write_days(text: &mut String, days: &Days) {
    write_number(text, "run=", days.run);
    write_number(text, "&last=", days.last);
    write_number(text, "&day=", days.tried);
    write_number(text, "&wrong=", days.tries.wrong.into());
    write_number(text, "&assisted=", days.tries.had_help.into());
    write_number(text, "&solved=", days.tries.is_solved.into());
}

fn read_days(text: &[u8]) -> Option<Days> {
    let number = |key: &str| number(text, key);
    let tries = Tries {
        wrong: number("wrong")? as u8,
        had_help: number("assisted")? > 0,
        is_solved: number("solved")? > 0,
    };
    Some(Days { tried: number("day")?, tries, last: number("last")?, run: number("run")? })
}
