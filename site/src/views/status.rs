//! The words around the board: the rule, the scores, whose turn it is, the timer and the messages.

use engine::app::{Mode, Note, Progress, Status, View};
use engine::names::Table;
use engine::table;

use crate::dom::Dom;

const SCORES: &str = "#score>*";

/// In the order of [`Mode`].
const MODES: Table<Mode> = table! {
    "round" => Mode::Round,
    "practice" => Mode::Practice,
    "review" => Mode::Review,
    "line" => Mode::Line,
    "puzzle" => Mode::Puzzle,
};

pub fn draw(dom: &mut Dom, view: &View) {
    let View { round, tally, clock, .. } = view;
    let (players, is_real) = (&round.players, view.mode == Mode::Round);
    dom.at("#app")
        .set("data-mode", MODES.name_at(view.mode as usize))
        .flag("data-joy", view.is_joyful());
    dom.say("#rule", |text| text.rule(round.game.size()));
    if is_real && !players.two_player {
        dom.text.streak(view.streak, view.best_streak);
    }
    dom.write_text("#streak", 0);
    dom.at("#score").hide(!is_real);
    let one = players.player_one();
    dom.say_in_nth(SCORES, 0, |text| text.score_wins(players.of(one), tally.wins));
    dom.say_in_nth(SCORES, 1, |text| text.score_wins(players.of(one.other()), tally.losses));
    dom.say_in_nth(SCORES, 2, |text| text.score_draws(tally.draws));
    dom.say("#practice", |text| text.note(view.note.filter(|_| !is_real), view)).hide(is_real);
    dom.say("#ladder", |text| text.progress(view));
    if let Some(Progress::Ladder { stars, .. }) = view.progress {
        dom.text.number(stars.into());
    }
    dom.write("data-run");

    let subject = match view.status {
        Status::Turn | Status::Solve(_) => "turn",
        Status::Line(_) | Status::Step | Status::WhatIf | Status::Preparing => "step",
        Status::Won
        | Status::WonOnTime
        | Status::Draw
        | Status::NotQuite
        | Status::TooSlow
        | Status::Solved => "result",
    };
    dom.at("#turn").set("data-shows", subject).set_mark("data-player", view.mark);
    dom.say("#status", |text| text.status(view));

    dom.at("#timer").flag("data-running", clock.running).flag("data-short", clock.short);
    // The ring is ten units round, one for each second.
    dom.at("#ring").set_number("stroke-dashoffset", 10 - usize::from(clock.seconds));
    dom.say("#seconds", |text| text.dial(clock));

    // Practice has a line of its own.
    let note = view.note.filter(|_| is_real);
    dom.say("#coach", |text| text.coach(view));
    dom.say("#note", |text| text.note(note, view))
        .flag("data-record", note == Some(Note::NewRecord));
    dom.say("#notice", |text| text.problem(view.problem.as_ref()));
}
