//! All that outlives the page, and the text of each part. `docs/storage.md` gives the format.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::code::{self, Fields, LEVELS, MARKS, SIZES, SWITCH, Words};
use super::{Level, Round, Settings, Style};

pub(super) const HISTORY_LENGTH: usize = 10;
const STYLES: Words = &["mixed", "fixed"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Saved {
    pub settings: Settings,
    /// The real round. Its board and opponent are the chosen ones.
    pub round: Round,
    /// The id that any tab last gave to a round.
    pub last_id: u32,
    pub best_streak: u32,
    /// Newest first.
    pub history: Vec<Round>,
}

/// One stored value. Each has a key of its own, so damage or another tab can touch no other.
#[derive(Clone, Copy)]
pub(super) enum Part {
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
    Coach,
    LastId,
    BestStreak,
    History,
}

/// In loading order: a part may rely on those before it.
pub(super) const PARTS: [Part; 14] = [
    Part::Theme,
    Part::Mute,
    Part::Timer,
    Part::Style,
    Part::First,
    Part::Alternate,
    Part::Level,
    Part::TwoPlayer,
    Part::Size,
    Part::Round,
    Part::Coach,
    Part::LastId,
    Part::BestStreak,
    Part::History,
];

impl Part {
    pub fn key(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Mute => "mute",
            Self::Timer => "timer",
            Self::Style => "style",
            Self::First => "first",
            Self::Alternate => "alternate",
            Self::Level => "level",
            Self::TwoPlayer => "two-player",
            Self::Size => "size",
            Self::Round => "round",
            Self::Coach => "coach",
            Self::LastId => "last-id",
            Self::BestStreak => "best",
            Self::History => "history",
        }
    }

    /// Its values, if it is a choice among a few.
    fn words(self) -> Words {
        match self {
            Self::Style => STYLES,
            Self::First => MARKS,
            Self::Level => LEVELS,
            Self::Size => SIZES,
            _ => SWITCH,
        }
    }
}

impl Saved {
    /// The text of `part`. It is empty when there is nothing to keep.
    pub fn encode(&self, part: Part) -> String {
        let Self { settings, round, .. } = self;
        let index = match part {
            Part::Theme => return settings.theme.clone(),
            Part::Mute => settings.muted.into(),
            Part::Timer => settings.timer.into(),
            Part::Style => settings.style as usize,
            Part::First => settings.first as usize,
            Part::Alternate => settings.alternate.into(),
            Part::Level => round.level as usize,
            Part::TwoPlayer => round.two_player.into(),
            Part::Size => round.game.size() as usize,
            Part::Coach => round.coach.into(),
            Part::Round => {
                let begun = round.assisted || !round.game.moves().is_empty();
                let in_progress = begun && round.outcome().is_none();
                return encode_rounds(if in_progress { core::slice::from_ref(round) } else { &[] });
            }
            Part::LastId => return self.last_id.to_string(),
            Part::BestStreak => return self.best_streak.to_string(),
            Part::History => return encode_rounds(&self.history),
        };
        code::word(part.words(), index).into()
    }

    /// Takes what is sound from `text`, and returns whether all of it was. For a part that other
    /// tabs add to, what is damaged or absent becomes the default; any other stays as it is.
    pub fn decode(&mut self, part: Part, text: &[u8]) -> bool {
        let Self { settings, round, .. } = self;
        match (part, code::index_of(part.words(), text)) {
            (Part::Theme, _) => return settings.set_theme(text),
            (Part::LastId, _) => return decode_count(&mut self.last_id, text),
            (Part::BestStreak, _) => return decode_count(&mut self.best_streak, text),
            (Part::History, _) => return self.decode_history(text),
            (Part::Round, _) => {
                let resumed = decode_round(text, round.level).filter(|r| r.outcome().is_none());
                *round = resumed.unwrap_or(round.fresh(round.game.size(), settings.first));
                return resumed.is_some() || text.is_empty();
            }
            (_, None) => return text.is_empty(),
            (Part::Mute, Some(index)) => settings.muted = index == 1,
            (Part::Timer, Some(index)) => settings.timer = index == 1,
            (Part::Style, Some(0)) => settings.style = Style::Mixed,
            (Part::Style, Some(_)) => settings.style = Style::Fixed,
            (Part::First, Some(index)) => settings.first = code::mark_at(index),
            (Part::Alternate, Some(index)) => settings.alternate = index == 1,
            (Part::Coach, Some(index)) => round.coach = index == 1,
            (Part::Level, Some(index)) => round.level = code::level_at(index),
            (Part::TwoPlayer, Some(index)) => round.two_player = index == 1,
            (Part::Size, Some(index)) => *round = round.fresh(code::size_at(index), settings.first),
        }
        true
    }

    fn decode_history(&mut self, text: &[u8]) -> bool {
        self.history.clear();
        let mut sound = true;
        for line in text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
            match decode_round(line, Level::default()) {
                Some(round)
                    if round.outcome().is_some()
                        && self.history.len() < HISTORY_LENGTH
                        && self.history.iter().all(|listed| listed.id != round.id) =>
                {
                    self.history.push(round);
                }
                _ => sound = false,
            }
        }
        sound
    }
}

/// One round a line. The id comes last and is required, so a line cut short is seen to be.
fn encode_rounds(rounds: &[Round]) -> String {
    let mut text = String::new();
    for round in rounds {
        text.push_str(&round.code());
        code::append(&mut text, "assisted", code::word(SWITCH, round.assisted.into()));
        code::append(&mut text, "forfeit", code::word(SWITCH, round.forfeit.into()));
        code::append(&mut text, "number", &round.number.to_string());
        code::append(&mut text, "id", &round.id.to_string());
        text.push('\n');
    }
    text
}

fn decode_round(line: &[u8], level: Level) -> Option<Round> {
    let fields = Fields::decode(line);
    let mut round = fields.round(level).ok()?;
    round.assisted = fields.choice("assisted", SWITCH).ok()? == 1;
    round.forfeit = fields.choice("forfeit", SWITCH).ok()? == 1;
    round.number = number(fields.get("number")?)?;
    round.id = number(fields.get("id")?)?;
    // Nobody runs out of time in a finished game.
    (!round.forfeit || round.game.board().outcome().is_none()).then_some(round)
}

fn decode_count(count: &mut u32, text: &[u8]) -> bool {
    *count = number(text).unwrap_or_default();
    number(text).is_some() || text.is_empty()
}

pub(super) fn number(digits: &[u8]) -> Option<u32> {
    let mut value: Option<u32> = None;
    for &digit in digits {
        value =
            Some(value.unwrap_or(0).checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)?);
    }
    value
}
