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
            Self::History => {
                write_number(text, "cleared=", saved.history.cleared);
                push_char(text, '\n');
                return saved.history.rounds().iter().for_each(|round| write_round(text, round));
            }
            Self::Puzzles => return write_ladder(text, &saved.ladder),
            Self::Days => return write_days(text, &saved.days),
            Self::Level => opponent_name(Some(round.players.level)),
            Self::TwoPlayer => SWITCH.name_at(round.players.two_player.into()),
            Self::Size => SIZES.name_at(round.game.size() as usize),
            Self::Coach => SWITCH.name_at(round.coach.into()),
            Self::Round if (round.assisted || round.game.length() > 0) && !round.is_over() => {
                return write_round(text, round);
            }
            Self::Round => "",
            Self::Abandoned => {
                return saved.abandoned.iter().for_each(|round| write_round(text, round));
            }
        };
        text.push_str(name);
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
            Self::Days => saved.days = read_days(text)?,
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
        if let Some(cleared) = number(line, "cleared") {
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

/// One round a line. The id comes last and is required, so a line cut short is seen to be.
fn write_round(text: &mut String, round: &Round) {
    write_position(text, round);
    write_number(text, "&assisted=", round.assisted.into());
    write_number(text, "&forfeit=", round.forfeit.into());
    write_number(text, "&order=", round.order);
    write_number(text, "&number=", round.number);
    write_number(text, "&id=", round.id);
    push_char(text, '\n');
}

fn read_round(line: &[u8], round: &mut Round) -> Option<()> {
    read_position(line, round).ok()?;
    round.assisted = number(line, "assisted") == Some(1);
    // Format 1 has no orders. Rounds of equal order stay as they are listed.
    round.order = number(line, "order").unwrap_or(1);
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
