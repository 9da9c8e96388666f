//! What stands above the board: the rule, the scores, whose turn it is, and the timer.

use engine::app::screen::{Screen, Status};

use crate::pen::Pen;

pub fn draw(pen: &mut Pen, screen: Screen<'_>) {
    let (round, tally, (streak, best)) = (screen.round(), screen.tally(), screen.streaks());
    pen.at("#rule").say(|text| text.rule(round.game.size()));
    pen.at("#streak").say(|text| text.streak(streak, best));
    pen.at("#score")
        .flag("data-long", round.two_player)
        .say(|text| text.score(round.two_player, tally.x, tally.o, tally.draws));

    let (subject, mark) = match screen.status() {
        Status::Turn(mark) => ("turn", Some(mark)),
        Status::Won(mark) | Status::WonOnTime(mark) => ("result", Some(mark)),
        Status::Draw => ("result", None),
        Status::Step(mark) => ("step", mark),
    };
    pen.at(".turn").set("data-shows", subject).set_mark("data-player", mark);
    pen.at("#status")
        .flag("data-long", round.two_player || round.forfeit)
        .say(|text| text.status(screen));

    let clock = screen.clock();
    pen.at("#timer").flag("data-running", clock.running).flag("data-short", clock.short);
    // The ring is ten units round, one for each second.
    pen.at("#ring").set_number("stroke-dashoffset", 10 - usize::from(clock.seconds));
    pen.at("#seconds").say(|text| text.dial(screen));
}
