//! What stands above the board: the rule, the scores, whose turn it is, and the timer.

use engine::Mark;
use engine::app::screen::{Mode, Screen, Status};
use engine::puzzle::Rung;

use crate::pen::Pen;

const SCORES: &str = "#score>*";

pub fn draw(pen: &mut Pen, screen: Screen<'_>) {
    let (round, tally, mode) = (screen.round(), screen.tally(), screen.mode());
    let name = match mode {
        Mode::Round => "round",
        Mode::Practice => "practice",
        Mode::Review => "review",
        Mode::Line => "line",
        Mode::Puzzle => "puzzle",
    };
    pen.at("#app").set("data-mode", name).flag("data-joy", screen.is_joyful());
    pen.at("#rule").say(|text| text.rule(round.game.size()));
    if let Some((streak, best)) = screen.streaks() {
        pen.text.streak(streak, best);
    }
    pen.at("#streak").write_text();
    pen.at("#score").hide(mode != Mode::Round);
    pen.nth(SCORES, 0).say(|text| text.score_wins(round.player(Mark::X), tally.x));
    pen.nth(SCORES, 1).say(|text| text.score_wins(round.player(Mark::O), tally.o));
    pen.nth(SCORES, 2).say(|text| text.score_draws(tally.draws));
    pen.at("#practice").hide(mode == Mode::Round).say(|text| text.note(screen.note()));
    if let Some((rung, solved)) = screen.ladder() {
        pen.text.ladder(rung.into(), Rung::COUNT.into(), solved);
    }
    pen.at("#ladder").write_text().set_number("data-run", screen.run() as usize);

    let (subject, mark) = match screen.status() {
        Status::Turn(mark) | Status::WinIn(mark, _) | Status::FindDraw(mark) => {
            ("turn", Some(mark))
        }
        Status::Won(mark) | Status::WonOnTime(mark) | Status::Solved(mark) => {
            ("result", Some(mark))
        }
        Status::Draw | Status::NotQuite | Status::TooSlow => ("result", None),
        Status::Start | Status::Preparing => ("step", None),
        Status::Line(mark) | Status::Step(mark) | Status::WhatIf(mark) => ("step", Some(mark)),
    };
    pen.at("#turn").set("data-shows", subject).set_mark("data-player", mark);
    pen.at("#status").say(|text| text.status(screen));

    let clock = screen.clock();
    pen.at("#timer").flag("data-running", clock.running).flag("data-short", clock.short);
    // The ring is ten units round, one for each second.
    pen.at("#ring").set_number("stroke-dashoffset", 10 - usize::from(clock.seconds));
    pen.at("#seconds").say(|text| text.dial(screen));
}
