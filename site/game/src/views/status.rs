//! The words around the board: the rule, the scores, whose turn it is, the timer and the messages.

use engine::app::{ActivityKind, Claim, Clock, Note, Progress, Remark, Status, View};

use crate::screen::Screen;

pub fn draw(screen: &mut Screen, view: &View) {
    let mode = match view.activity {
        ActivityKind::RealRound => "round",
        ActivityKind::Practice => "practice",
        ActivityKind::LinkGame => "link",
        ActivityKind::Review => "review",
        ActivityKind::Line => "line",
        ActivityKind::Puzzle => "puzzle",
    };
    screen.set("#app", "data-mode", mode);
    screen.flag("#app", "data-joy", view.is_joyful());
    screen.say("#rule", |text| text.rule(view.round.game.size()));
    draw_scores(screen, view);
    draw_progress(screen, view);
    draw_turn(screen, view);
    draw_clock(screen, &view.clock);
    draw_messages(screen, view);
}

fn draw_scores(screen: &mut Screen, view: &View) {
    let (players, tally) = (&view.round.players, &view.tally);
    let is_real = view.activity == ActivityKind::RealRound;
    screen.say("#streak", |text| {
        if is_real && !players.two_player {
            text.streak(view.streak, view.best_streak);
        }
    });
    screen.flag("#score", "hidden", !is_real);
    let one = players.player_one();
    screen.say("#wins", |text| text.score_wins(players.of(one), tally.wins));
    screen.say("#losses", |text| text.score_wins(players.of(one.other()), tally.losses));
    screen.say("#draws", |text| text.score_draws(tally.draws));
}

fn draw_progress(screen: &mut Screen, view: &View) {
    screen.say("#ladder", |text| text.progress(view));
    let ladder = screen.root.at("#ladder");
    match view.progress {
        Some(Progress::Ladder { stars, .. }) => ladder.set_number("data-run", stars.into()),
        _ => ladder.flag("data-run", false),
    };
}

fn draw_turn(screen: &mut Screen, view: &View) {
    let subject = match view.status {
        Status::Turn | Status::Solve(_) => "turn",
        Status::Line(_) | Status::Step | Status::WhatIf | Status::Preparing => "step",
        Status::Won
        | Status::WonOnTime
        | Status::Draw
        | Status::NotQuite
        | Status::TooSlow
        | Status::Solved
        | Status::SetSolved(_) => "result",
    };
    screen.root.at("#turn").set("data-shows", subject).set_mark("data-player", view.mark);
    screen.say("#status", |text| text.status(view));
}

fn draw_clock(screen: &mut Screen, clock: &Clock) {
    screen.flag("#timer", "data-running", clock.running);
    screen.flag("#timer", "data-short", clock.short);
    // The ring is ten units round, one for each second.
    screen.root.at("#ring").set_number("stroke-dashoffset", 10 - usize::from(clock.seconds));
    screen.say("#seconds", |text| text.dial(clock));
}

fn draw_messages(screen: &mut Screen, view: &View) {
    let is_task =
        matches!(view.remarks(), [Remark { claim: Claim::FindWin(_) | Claim::FindDraw(_), .. }]);
    let has_own_line =
        matches!(view.activity, ActivityKind::Practice | ActivityKind::Review | ActivityKind::Line);
    // In the middle of a puzzle the coach needs all the room.
    let has_room = view.activity != ActivityKind::Puzzle || is_task || view.is_joyful();
    // A set's result is the main thing on screen, and its note takes the coach's place.
    let is_result = matches!(view.status, Status::SetSolved(_));
    screen.say("#practice", |text| {
        if has_own_line {
            text.note(view);
        }
    });
    screen.say("#note", |text| match view.status {
        Status::SetSolved(clean) => text.set_solved(clean.into()),
        _ if has_room && !has_own_line => text.note(view),
        _ => {}
    });
    screen.flag("#note", "data-record", is_result || view.note == Some(Note::NewRecord));
    screen.say("#coach", |text| if is_result { text.note(view) } else { text.coach(view) });
    screen.flag("#coach", "data-task", is_task);
    screen.say("#notice", |text| text.problem(view.problem.as_ref()));
}
