//! The tries at the dailies as text: `361s 362xhs 363xx `.
//!
//! Each day has its number, an `x` for each wrong try, `h` for help, `s` once solved, and a space.

use alloc::string::String;

use super::numbers::read_numbers;
use crate::app::days::Days;
use crate::app::tries::Tries;
use crate::names::{push_char, push_number};
use crate::puzzle::Daily;

pub(super) fn write_days(text: &mut String, days: &Days) {
    for (day, tries) in days.all() {
        if tries.is_clean() && !tries.is_solved {
            continue;
        }
        push_number(text, day);
        for _ in 0..tries.wrong {
            push_char(text, 'x');
        }
        if tries.had_help {
            push_char(text, 'h');
        }
        if tries.is_solved {
            push_char(text, 's');
        }
        push_char(text, ' ');
    }
}

/// Merges each day that is whole into `days`, and gives `None` unless all were.
pub(super) fn read_days(text: &[u8], days: &mut Days) -> Option<()> {
    if read_format_2(text, days).is_some() {
        return Some(());
    }
    let mut is_valid = true;
    let mut day = 0_u32;
    let mut tries = Tries::NONE;
    for &byte in text {
        match byte {
            b'0'..=b'9' => day = day.min(NO_DAY) * 10 + u32::from(byte - b'0'),
            b'x' => tries.wrong = tries.wrong.saturating_add(1),
            b'h' => tries.had_help = true,
            b's' => tries.is_solved = true,
            b' ' => {
                match Daily::new(day) {
                    Some(daily) => days.merge(daily, tries),
                    None => is_valid = false,
                }
                day = 0;
                tries = Tries::NONE;
            }
            _ => day = NO_DAY,
        }
    }
    (is_valid && day == 0).then_some(())
}

/// Beyond every daily, whatever digits follow. It stands for a day that is damaged.
const NO_DAY: u32 = 1_000_000;

/// Format 2 has one run of days, by its length and its last day, and the tries at one day.
fn read_format_2(text: &[u8], days: &mut Days) -> Option<()> {
    let [run, last, day, wrong, help, solved] =
        read_numbers(text, "run last day wrong assisted solved ")?;
    let tries = Tries { wrong: wrong as u8, had_help: help > 0, is_solved: solved > 0 };
    for back in 0..run {
        days.merge(Daily::new(last - back)?, Tries { is_solved: true, ..Tries::NONE });
    }
    if let Some(daily) = Daily::new(day) {
        days.merge(daily, tries);
    }
    Some(())
}
