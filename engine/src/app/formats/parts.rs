//! The text of each part of a save.

use alloc::string::String;

use super::fields::number;
use super::link::{read_position, write_position};
use crate::app::days::{Days, Tries};
use crate::app::history::History;
use crate::app::ladder::Ladder;
use crate::app::round::Round;
use crate::app::saved::Saved;
use crate::names::{
    MARKS, OPPONENTS, SIZES, STYLES, SWITCH, Table, name_at, parse_number, push_char, push_number,
};
use crate::puzzle::Rung;
use crate::table;

// The numbers in a value. A cut must be seen, so the last is required, and is a round's id or has
// one digit.
const ROUND_KEYS: &str = "assisted forfeit order number id ";
/// Only format 1 has `run`: the stars of the one step.
const LADDER_KEYS: &str = "solved stars rung run ";
const DAYS_KEYS: &str = "run last day wrong assisted solved ";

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

/// By key, in the order of [`Part`]. That is the loading order: a part may rely on those before it.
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

impl Part {
    /// Whether it belongs to one tab's board, and so does not follow what other tabs write.
    pub(super) fn is_own(self) -> bool {
        self >= Self::Level
    }

    /// Whether it is a round, which another tab may still be playing.
    pub(super) fn is_round(self) -> bool {
        self >= Self::Round
    }

    pub(super) fn key(self) -> &'static str {
        PARTS.name_at(self as usize)
    }

    /// Its text, which is empty when there is nothing to keep.
    #[inline(never)]
    pub(in crate::app) fn text(self, saved: &Saved) -> String {
        let mut text = String::new();
        self.write(saved, &mut text);
        text
    }

    fn write(self, saved: &Saved, text: &mut String) {
        let Saved { settings, round, .. } = saved;
        let (names, index) = match self {
            Self::Theme => {
                return settings.theme().iter().for_each(|&letter| push_char(text, letter.into()));
            }
            Self::Mute => (SWITCH.joined, settings.muted.into()),
            Self::Timer => (SWITCH.joined, settings.timer.into()),
            Self::Style => (STYLES.joined, settings.style as usize),
            Self::First => (MARKS.joined, settings.first as usize),
            Self::Alternate => (SWITCH.joined, settings.alternate.into()),
            Self::You => (MARKS.joined, settings.you as usize),
            Self::LastId => return push_number(text, saved.last_id),
            Self::BestStreak => return push_number(text, saved.best_streak),
            Self::History => {
                write_numbers(text, "cleared ", &[saved.history.cleared]);
                push_char(text, '\n');
                return saved.history.rounds().iter().for_each(|round| write_round(text, round));
            }
            Self::Puzzles => return write_ladder(text, &saved.ladder),
            Self::Days => return write_days(text, &saved.days),
            // The first opponent is a friend.
            Self::Level => (OPPONENTS.joined, round.players.level as usize + 1),
            Self::TwoPlayer => (SWITCH.joined, round.players.two_player.into()),
            Self::Size => (SIZES.joined, round.game.size() as usize),
            Self::Coach => (SWITCH.joined, round.coach.into()),
            Self::Round | Self::Abandoned => {
                match (self, &saved.abandoned) {
                    (Self::Abandoned, Some(abandoned)) => write_round(text, abandoned),
                    (Self::Abandoned, None) => {}
                    _ if round.is_over() || (!round.assisted && round.game.length() == 0) => {}
                    _ => write_round(text, round),
                }
                return;
            }
        };
        text.push_str(name_at(names, index));
    }

    /// Takes what is valid from `text`, and gives `None` unless all of it was. Records only grow,
    /// since the text may come from a tab that had not yet heard of this one's.
    pub(super) fn read(self, saved: &mut Saved, text: &[u8]) -> Option<()> {
        let Saved { settings, round, .. } = saved;
        let (switch, number) = (SWITCH.value(text), parse_number(text));
        match self {
            Self::Theme => settings.set_theme(text)?,
            Self::Mute => settings.muted = switch?,
            Self::Timer => settings.timer = switch?,
            Self::Style => settings.style = STYLES.value(text)?,
            Self::First => settings.first = MARKS.value(text)?,
            Self::Alternate => settings.alternate = switch?,
            Self::You => settings.you = MARKS.value(text)?,
            Self::LastId => saved.last_id = number?,
            Self::BestStreak => saved.best_streak = saved.best_streak.max(number?),
            Self::History => read_history(&mut saved.history, text)?,
            Self::Puzzles => {
                let ladder = read_ladder(text)?;
                if ladder.solved >= saved.ladder.solved {
                    saved.ladder = ladder;
                }
            }
            Self::Days => {
                let days = read_days(text)?;
                // It is behind if it has tries at a day that it does not know to be solved.
                if days.last >= saved.days.last || days.tried < saved.days.last {
                    saved.days = days;
                }
            }
            Self::Level => round.players.level = OPPONENTS.value(text)??,
            Self::TwoPlayer => round.players.two_player = switch?,
            Self::Size => {
                round.restart(SIZES.value(text)?, settings.first);
                round.players.you = settings.you;
            }
            Self::Coach => round.coach = switch?,
            Self::Round | Self::Abandoned => {
                let mut unfinished = *round;
                read_round(text, &mut unfinished).filter(|()| !unfinished.is_over())?;
                match self {
                    Self::Round => *round = unfinished,
                    _ => saved.abandoned = Some(unfinished),
                }
            }
        }
        Some(())
    }
}

/// Merges the stored rounds with those that this tab knows.
fn read_history(history: &mut History, text: &[u8]) -> Option<()> {
    let (known, mut is_valid) = (*history, true);
    history.forget();
    for line in text.split(|&byte| byte == b'\n') {
        let mut round = Round::BLANK;
        if let [Some(cleared)] = read_numbers(line, "cleared ") {
            history.cleared = history.cleared.max(cleared);
        } else if read_round(line, &mut round).is_some() && round.is_over() {
            history.insert(&round, round.order);
        } else {
            is_valid &= line.is_empty();
        }
    }
    for round in known.rounds() {
        history.insert(round, round.order);
    }
    is_valid.then_some(())
}

/// One round a line.
fn write_round(text: &mut String, round: &Round) {
    let Round { assisted, forfeit, order, number, id, .. } = *round;
    write_position(text, round);
    write_numbers(text, ROUND_KEYS, &[assisted.into(), forfeit.into(), order, number, id]);
    push_char(text, '\n');
}

fn read_round(line: &[u8], round: &mut Round) -> Option<()> {
    let [assisted, forfeit, order, number, id] = read_numbers(line, ROUND_KEYS);
    read_position(line, round).ok()?;
    // Format 1 has no orders. Rounds of equal order stay as they are listed.
    (round.order, round.number, round.id) = (order.unwrap_or(1), number?, id?);
    round.assisted = assisted == Some(1);
    // Nobody runs out of time in a finished game.
    round.forfeit = forfeit == Some(1) && !round.is_over();
    Some(())
}

fn write_ladder(text: &mut String, &Ladder { step, solved, all_stars }: &Ladder) {
    write_numbers(text, LADDER_KEYS, &[solved, all_stars, step.number().into()]);
}

fn read_ladder(text: &[u8]) -> Option<Ladder> {
    let [solved, all_stars, step, run] = read_numbers(text, LADDER_KEYS);
    let step = Rung::new(step?.wrapping_sub(1).try_into().ok()?)?;
    let mut ladder = Ladder { step, solved: solved?, all_stars: 0 };
    match all_stars {
        Some(all_stars) => ladder.all_stars = all_stars,
        None => ladder.set_stars(step, run?),
    }
    Some(ladder)
}

fn write_days(text: &mut String, &Days { tried, tries, last, run }: &Days) {
    let Tries { wrong, had_help, is_solved } = tries;
    let numbers = [run, last, tried, wrong.into(), had_help.into(), is_solved.into()];
    write_numbers(text, DAYS_KEYS, &numbers);
}

fn read_days(text: &[u8]) -> Option<Days> {
    let [run, last, tried, wrong, help, solved] = read_numbers(text, DAYS_KEYS);
    let tries = Tries { wrong: wrong? as u8, had_help: help? > 0, is_solved: solved? > 0 };
    Some(Days { tried: tried?, tries, last: last?, run: run? })
}

/// Adds `key=number` for each. Every one of `keys` is followed by a space.
#[inline(never)]
fn write_numbers(text: &mut String, keys: &'static str, numbers: &[u32]) {
    for (index, &number) in numbers.iter().enumerate() {
        if !text.is_empty() {
            push_char(text, '&');
        }
        text.push_str(name_at(keys, index));
        push_char(text, '=');
        push_number(text, number);
    }
}

/// The number that each of `keys` has.
#[inline(always)]
fn read_numbers<const COUNT: usize>(text: &[u8], keys: &'static str) -> [Option<u32>; COUNT] {
    #[inline(never)]
    fn fill(text: &[u8], keys: &'static str, numbers: &mut [Option<u32>]) {
        for (index, place) in numbers.iter_mut().enumerate() {
            *place = number(text, name_at(keys, index));
        }
    }
    let mut numbers = [None; COUNT];
    fill(text, keys, &mut numbers);
    numbers
}
