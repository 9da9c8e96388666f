//! The coach's words. They are for a child, so "fork" never comes without its meaning.

use alloc::string::String;

use engine::app::{Advice, Reason, Round, Verdict, View};
use engine::{Mark, Outcome, Value};

use super::speech::{add_sentence, list};
use super::{figures, fill, letter, plural};

/// The sentence under the board.
pub fn coach(view: &View) -> String {
    let round = &view.round;
    let mut text = match view.advice {
        Some(Advice::Move(verdict)) if !round.is_human(verdict.mover) => {
            explain(&verdict, "O's move", false, round)
        }
        // These two reasons name no cell of their own.
        Some(Advice::Move(verdict @ Verdict { reason: Reason::Keeps | Reason::Wins, .. })) => {
            explain(&verdict, &fill("Playing {}", &[verdict.cell.name()]), true, round)
        }
        Some(Advice::Move(verdict)) => explain(&verdict, "That", false, round),
        Some(Advice::Solved(verdict)) => explain(&verdict, "Well found! That", false, round),
        Some(Advice::Hint(verdict)) => hint(&verdict, round),
        Some(Advice::Puzzle(verdict)) => puzzle(&verdict, view),
        Some(Advice::Retry(cell)) => fill("Find a better move than {}.", &[cell.name()]),
        _ if view.values.is_some() => {
            "Each cell shows how the game ends if both sides then play their best.".into()
        }
        _ => String::new(),
    };
    if view.review.as_ref().is_some_and(|review| {
        review.played.forfeit && review.step == review.length() && !review.retrying
    }) {
        add_sentence(&mut text, "Then time ran out.");
    }
    text
}

/// `win in 2`, `draw` or `loss in 3`.
pub fn value(value: Value) -> String {
    let template = match value {
        Value::Win(_) => "win in {}",
        Value::Draw => "draw",
        Value::Loss(_) => "loss in {}",
    };
    fill(template, &[&figures(winners_moves(value))])
}

fn winners_moves(value: Value) -> u32 {
    value.winners_moves().unwrap_or_default().into()
}

/// `in 3 moves`.
fn within(moves: u32) -> String {
    fill("in {} move{}", &[&figures(moves), plural(moves)])
}

/// A player at the start of a sentence, and within one.
fn names(mark: Mark, round: &Round) -> (&'static str, &'static str) {
    if mark == Mark::X && !round.two_player { ("You", "you") } else { (letter(mark), letter(mark)) }
}

fn hint(verdict: &Verdict, round: &Round) -> String {
    let opening = fill("Try {}. It", &[verdict.cell.name()]);
    if let Value::Loss(_) = verdict.value {
        let opponent = names(verdict.mover.other(), round).1;
        return fill("{} holds out longest, though {} can force a win.", &[&opening, opponent]);
    }
    explain(verdict, &opening, true, round)
}

/// What went wrong, without a cell's name to give the answer away.
fn puzzle(verdict: &Verdict, view: &View) -> String {
    let round = &view.round;
    let template = match verdict.reason {
        Reason::MissedWin => "misses a win",
        Reason::MissedBlock(_) => "lets {} win at once",
        Reason::AllowedFork(..) => "lets {} make two threats at once",
        _ => "lets {} force a win {}",
    };
    let opponent = names(verdict.mover.other(), round).1;
    let fault = fill(template, &[opponent, &within(winners_moves(verdict.value))]);
    let retrying = view.review.as_ref().is_some_and(|review| review.retrying);
    let prompt =
        if retrying { "Press Retry to look again." } else { "Can you find a better move?" };
    fill("Playing {} {}. {}", &[verdict.cell.name(), &fault, prompt])
}

/// What the move does, and then what follows from it. If `subject` has `named` the move's cell, that
/// is "there" from then on.
fn explain(verdict: &Verdict, subject: &str, named: bool, round: &Round) -> String {
    let Verdict { cell, value, reason, .. } = *verdict;
    let opponent = names(verdict.mover.other(), round).1;
    let better = verdict.better.unwrap_or(cell).name();
    let ends_the_game =
        round.outcome() == Some(Outcome::Draw) && round.game.moves().last() == Some(&cell);
    let (template, first, second) = match (reason, value) {
        (Reason::MissedWin, _) => ("misses a win", "", ""),
        (Reason::MissedBlock(at), _) => {
            ("misses a block, and lets {} win at {}", opponent, at.name())
        }
        (Reason::AllowedFork(at, _), _) => {
            ("lets {} play {} and make two threats at once", opponent, at.name())
        }
        (Reason::AllowedWin(at), _) => ("lets {} play {} and force a win {}", opponent, at.name()),
        (Reason::Wins, _) => ("completes a line and wins", "", ""),
        (Reason::WinsSlowly, _) => ("still wins, though {} would have won at once", better, ""),
        (Reason::Forks(threats), _) => (
            "makes a fork, two threats at once: {} can block only one of {}",
            opponent,
            &*list(threats),
        ),
        (Reason::Blocks, _) if named => ("blocks {} from winning there", opponent, ""),
        (Reason::Blocks, _) => ("blocks {} from winning at {}", opponent, cell.name()),
        (Reason::Threatens(at), _) => {
            ("threatens to win at {}, so {} must block", at.name(), opponent)
        }
        (Reason::StopsFork(at), _) => {
            let place = if named && at == cell { "there" } else { at.name() };
            ("stops {} from playing {} and making two threats at once", opponent, place)
        }
        (Reason::Keeps, Value::Win(_)) => ("is a winning move", "", ""),
        (Reason::Keeps, Value::Draw) if ends_the_game => {
            ("fills the board, so it is a draw", "", "")
        }
        (Reason::Keeps, Value::Draw) => {
            ("is safe: if both sides play their best, it is a draw", "", "")
        }
        (Reason::Keeps, Value::Loss(_)) => ("is not to blame", "", ""),
    };
    let deed = fill(template, &[first, second, &within(winners_moves(value))]);
    let mut text = match verdict.left_open {
        Some(at) if reason == Reason::MissedWin => {
            fill("{} {}, and lets {} win at {}.", &[subject, &deed, opponent, at.name()])
        }
        _ => fill("{} {}.", &[subject, &deed]),
    };
    add_sentence(&mut text, &consequence(verdict, round));
    text
}

fn consequence(verdict: &Verdict, round: &Round) -> String {
    let (mover, opponent) = (names(verdict.mover, round).0, names(verdict.mover.other(), round).0);
    let better = verdict.better.map_or("", |cell| cell.name());
    let moves = winners_moves(verdict.best);
    match (verdict.is_mistake(), verdict.value, verdict.best) {
        (true, _, Value::Win(1)) => fill("{} could have won at once with {}.", &[mover, better]),
        (true, _, Value::Win(_)) => {
            fill("{} could have won {}, starting with {}.", &[mover, &within(moves), better])
        }
        (true, ..) => fill("{} could have drawn with {}.", &[mover, better]),
        (false, Value::Win(5..), Value::Win(2..)) => fill(
            "{} can force a win in {} more moves.",
            &[mover, &figures(winners_moves(verdict.value) - 1)],
        ),
        (false, Value::Loss(_), _) => match verdict.left_open {
            Some(at) => fill(
                "{} could already force a win, and can now finish at {}.",
                &[opponent, at.name()],
            ),
            None => fill("{} could already force a win, whatever was played.", &[opponent]),
        },
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use engine::app::{App, Event};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    /// What the coach says when `last`, a cell or `hint`, follows `moves`.
    fn said(link: &str, last: &str) -> String {
        let mut app = App::new((), 1, 0);
        app.update(0, Event::Paste(&format!("{link}&coach=1")));
        app.update(0, engine::Cell::parse(last).map_or(Event::Hint, Event::Press));
        while app.deadline() == Some(0) {
            app.update(0, Event::Tick);
        }
        coach(&app.view())
    }

    #[wasm_bindgen_test]
    fn each_kind_of_move_has_its_sentence() {
        for (link, last, sentence) in [
            ("vs=easy", "b2", "Playing b2 is safe: if both sides play their best, it is a draw."),
            (
                "vs=easy&size=5&moves=c3b2a1b4",
                "hint",
                "Try b3. It stops O from playing there and making two threats at once.",
            ),
            (
                "vs=easy&size=5&moves=c3b2a1b4",
                "b1",
                "That stops O from playing b3 and making two threats at once.",
            ),
            (
                "vs=easy&moves=a1b1b2c3",
                "hint",
                "Try a3. It makes a fork, two threats at once: O can block only one of c1 and a2.",
            ),
            ("vs=easy&moves=a1b2", "b1", "That threatens to win at c1, so O must block."),
            ("vs=easy&moves=a1b2b1c1", "a3", "That blocks O from winning at a3."),
            (
                "vs=easy&moves=a1b2b1c1",
                "a2",
                "That misses a block, and lets O win at a3. You could have drawn with a3.",
            ),
            (
                "moves=a1b2c3",
                "c1",
                "That lets X play a3 and make two threats at once. O could have drawn with b1.",
            ),
            (
                "vs=easy&first=o&moves=b2",
                "b1",
                "That lets O play a3 and force a win in 3 moves. You could have drawn with a1.",
            ),
            (
                "vs=easy&moves=a1b1",
                "b2",
                "That threatens to win at c3, so O must block. You can force a win in 2 more moves.",
            ),
            (
                "vs=easy&moves=a1b1",
                "c1",
                "That misses a win. You could have won in 3 moves, starting with b2.",
            ),
            (
                "vs=easy&moves=a1a2b1b2",
                "c3",
                "That misses a win, and lets O win at c2. You could have won at once with c1.",
            ),
            (
                "vs=easy&moves=a1b1b2c3",
                "a2",
                "That makes a fork, two threats at once: O can block only one of c2 and a3.",
            ),
            ("vs=easy&moves=a1b1b2c1", "a2", "That still wins, though c3 would have won at once."),
            ("vs=easy&moves=a1b1b2c1", "c3", "Playing c3 completes a line and wins."),
            (
                "moves=a1b2c3c1a3",
                "b1",
                "Playing b1 is not to blame. X could already force a win, and can now finish at a2.",
            ),
            ("moves=a1b2c1b1b3a2c2c3", "a3", "Playing a3 fills the board, so it is a draw."),
            ("vs=easy&moves=a1b2b1c1", "hint", "Try a3. It blocks O from winning there."),
            ("moves=a1b1b2", "hint", "Try c3. It holds out longest, though X can force a win."),
        ] {
            assert_eq!(said(link, last), sentence);
        }
    }
}
