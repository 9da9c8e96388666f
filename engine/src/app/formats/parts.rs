//! The text of each part of a save.

use alloc::string::String;

use super::days::{read_days, write_days};
use super::lines::{Lines, first_line};
use super::link::{read_position, write_position};
use super::numbers::{read_numbers, write_numbers};
use crate::app::history::History;
use crate::app::ladder::Ladder;
use crate::app::round::Round;
use crate::app::saved::Saved;
use crate::names::{
    MARKS, OPPONENTS, SIZES, STYLES, SWITCH, Table, parse_number, push_char, push_number,
};
use crate::puzzle::Rung;
use crate::table;

const ROUND_KEYS: &str = "assisted forfeit order number id ";
/// An order or a number in the history that is higher than this is damage.
const HIGHEST_COUNT: u32 = 1 << 30;

/// One stored value. Each has a key of its own, so damage or another tab can touch no other.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    ClearedHistory,
}

/// Whose a part is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    /// Every tab's. Each follows what the others write.
    AllTabs,
    /// One tab's, as a choice for its board. A new tab starts from the last that was written.
    Board,
    /// One tab's, as a line in the list of all tabs' unfinished rounds.
    Rounds,
    /// One tab's. A new tab gets that of the tab whose round heads that list.
    LatestRound,
    /// One tab's alone, and never written where another could find it.
    Tab,
}

/// By key, in the order of loading: a part may rely on those before it.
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
    "cleared-history" => Part::ClearedHistory,
};

impl Part {
    pub(super) fn owner(self) -> Owner {
        match self {
            Self::Level | Self::TwoPlayer | Self::Size | Self::Coach => Owner::Board,
            Self::Round => Owner::Rounds,
            Self::Abandoned => Owner::LatestRound,
            Self::ClearedHistory => Owner::Tab,
            Self::Theme
            | Self::Mute
            | Self::Timer
            | Self::Style
            | Self::First
            | Self::Alternate
            | Self::You
            | Self::LastId
            | Self::BestStreak
            | Self::History
            | Self::Puzzles
            | Self::Days => Owner::AllTabs,
        }
    }

    /// Whether each tab has its own.
    pub(super) fn is_own(self) -> bool {
        self.owner() != Owner::AllTabs
    }

    pub(super) fn key(self) -> &'static str {
        PARTS.name_of(self)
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
        match self {
            Self::Theme => {
                for &letter in settings.theme() {
                    push_char(text, letter.into());
                }
            }
            Self::Mute => write_switch(text, settings.muted),
            Self::Timer => write_switch(text, settings.timer),
            Self::Style => text.push_str(STYLES.name_of(settings.style)),
            Self::First => text.push_str(MARKS.name_of(settings.first)),
            Self::Alternate => write_switch(text, settings.alternate),
            Self::You => text.push_str(MARKS.name_of(settings.you)),
            Self::LastId => push_number(text, saved.last_id),
            Self::BestStreak => push_number(text, saved.best_streak),
            Self::History => write_history(text, &saved.history),
            Self::Puzzles => write_ladder(text, &saved.ladder),
            Self::Days => write_days(text, &saved.days),
            Self::Level => text.push_str(OPPONENTS.name_of(Some(round.players.level))),
            Self::TwoPlayer => write_switch(text, round.players.two_player),
            Self::Size => text.push_str(SIZES.name_of(round.game.size())),
            Self::Coach => write_switch(text, round.coach),
            Self::Round => {
                if !round.is_over() && (round.assisted || round.game.length() > 0) {
                    write_round(text, round);
                }
            }
            Self::Abandoned => {
                if let Some(abandoned) = &saved.abandoned {
                    write_round(text, abandoned);
                }
            }
            Self::ClearedHistory => write_rounds(text, &saved.cleared),
        }
    }

    /// Takes what is valid from `text`, and gives `None` unless all of it was. Records only grow,
    /// since the text may come from a tab that had not yet heard of this one's.
    pub(super) fn read(self, saved: &mut Saved, text: &[u8]) -> Option<()> {
        let Saved { settings, round, .. } = saved;
        let switch = SWITCH.value(text);
        let number = parse_number(text);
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
            Self::Days => read_days(text, &mut saved.days)?,
            Self::Level => round.players.level = OPPONENTS.value(text)??,
            Self::TwoPlayer => round.players.two_player = switch?,
            Self::Size => {
                round.restart(SIZES.value(text)?, settings.first);
                round.players.you = settings.you;
            }
            Self::Coach => round.coach = switch?,
            Self::ClearedHistory => read_history(&mut saved.cleared, text)?,
            Self::Round => read_unfinished(first_line(text), round)?,
            Self::Abandoned => {
                let mut abandoned = *round;
                read_unfinished(text, &mut abandoned)?;
                saved.abandoned = Some(abandoned);
            }
        }
        Some(())
    }
}

fn write_switch(text: &mut String, is_on: bool) {
    text.push_str(SWITCH.name_of(is_on));
}

fn write_history(text: &mut String, history: &History) {
    write_numbers(text, "cleared ", &[history.cleared]);
    push_char(text, '\n');
    write_rounds(text, history);
}

fn write_rounds(text: &mut String, history: &History) {
    for round in history.rounds() {
        write_round(text, round);
    }
}

/// Merges the stored rounds with those that this tab knows.
fn read_history(history: &mut History, text: &[u8]) -> Option<()> {
    let known = *history;
    let mut is_valid = true;
    history.forget();
    for line in Lines(text) {
        let mut round = Round::BLANK;
        if let Some([cleared @ ..=HIGHEST_COUNT]) = read_numbers(line, "cleared ") {
            history.cleared = history.cleared.max(cleared);
        } else if read_round(line, &mut round).is_some() && round.is_over() {
            // Format 1 has no orders. Rounds of equal order stay as they are listed.
            history.insert(&round, round.order.max(1));
        } else if !line.is_empty() {
            is_valid = false;
        }
    }
    for round in known.rounds() {
        history.insert(round, round.order);
    }
    is_valid.then_some(())
}

/// One round a line.
pub fn write_round(text: &mut String, round: &Round) {
    let Round { assisted, forfeit, order, number, id, .. } = *round;
    write_position(text, round);
    write_numbers(text, ROUND_KEYS, &[assisted.into(), forfeit.into(), order, number, id]);
    push_char(text, '\n');
}

pub fn read_round(line: &[u8], round: &mut Round) -> Option<()> {
    let [assisted, forfeit, order, number, id] = read_numbers(line, ROUND_KEYS)?;
    read_position(line, round).ok()?;
    round.order = order;
    round.number = number;
    round.id = id;
    round.assisted = assisted == 1;
    // Nobody runs out of time in a finished game.
    round.forfeit = forfeit == 1 && !round.is_over();
    (round.order.max(round.number) <= HIGHEST_COUNT).then_some(())
}

/// What the line does not say, such as the coach, stays as it is. So does all, if it is damaged.
fn read_unfinished(line: &[u8], round: &mut Round) -> Option<()> {
    let mut read = *round;
    read_round(line, &mut read)?;
    if read.is_over() {
        return None;
    }
    *round = read;
    Some(())
}

fn write_ladder(text: &mut String, &Ladder { rung, solved, all_stars }: &Ladder) {
    write_numbers(text, "solved stars rung ", &[solved, all_stars, rung.number().into()]);
}

fn read_ladder(text: &[u8]) -> Option<Ladder> {
    // Format 1 has `run` in place of `stars`: the stars of the one rung.
    let [run, solved, all_stars, rung] = read_numbers(text, "run solved stars rung ")?;
    let mut ladder = Ladder { rung: Rung::numbered(rung)?, solved, all_stars };
    if run > 0 {
        ladder.set_stars(ladder.rung, run);
    }
    Some(ladder)
}
