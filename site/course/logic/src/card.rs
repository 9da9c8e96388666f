//! The kinds of card, the frames that each shows, and the line in which a page holds one.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use engine::names::{MARKS, SIZES, Table};
use engine::{Cells, Game, Rng, Solver, table};

use crate::fields::{Reader, Writer};
use crate::frame::READING;
use crate::hint::hint;
use crate::{Ask, Frame, Grade, Lines, Overlay, Run, Say, Skill, State, answer, round};

/// How many tasks a lesson ends in.
pub const TASKS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    Show(Show),
    Ask(Ask, Role),
    /// A round of the test, in which O opens in one of these cells. With none, the pupil opens.
    Round(Cells),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Show {
    pub game: Game,
    /// How many of the last moves are made while the pupil watches.
    pub watched: u8,
    /// What is drawn after them.
    pub overlay: Overlay,
}

/// An ask's part in its lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It teaches, with the lines that matter drawn from the start.
    Guided,
    /// It teaches, and earns nothing.
    Practice,
    FirstTask,
    Task,
}

/// In the order of the type.
const ROLES: Table<Role> = table! {
    "guided" => Role::Guided,
    "practice" => Role::Practice,
    "first" => Role::FirstTask,
    "task" => Role::Task,
};

impl Card {
    /// Whether it gets a grade.
    pub fn is_graded(&self) -> bool {
        matches!(self, Self::Ask(_, Role::FirstTask | Role::Task) | Self::Round(_))
    }

    /// What it shows from the run's last press on, or from its start if there is none. Presses that
    /// it would not have taken are dropped from the run.
    pub fn frames(&self, run: &mut Run, solver: &mut Solver) -> Vec<Frame> {
        let mut rng = Rng::new(run.seed);
        let mut frames = match self {
            Self::Show(show) => show.frames(),
            Self::Ask(ask, role) => vec![opening_frame(ask, *role)],
            Self::Round(openings) => vec![round::open(*openings, &mut rng)],
        };
        let mut taken = 0;
        while let Some(&cell) = run.presses.get(taken)
            && let Some(open @ Frame { state: State::Open(skill), .. }) = frames.last()
            && open.board().legal_moves().contains(cell)
        {
            frames = match self {
                Self::Round(_) => round::answer(open, cell, solver, &mut rng),
                _ => answer::answer(open, *skill, cell, Say::praise(run.card.into()), solver),
            };
            taken += 1;
        }
        run.presses.truncate(taken);
        match (self, frames.last_mut()) {
            (Self::Ask(ask, role), Some(last)) => finish_ask(last, ask.skill, *role, run, solver),
            (Self::Round(_), Some(last @ Frame { state: State::Right, .. }))
                if run.grades.contains(&Grade::Missed) =>
            {
                last.say(Say::DrawnAfterLoss, None);
            }
            _ => {}
        }
        frames
    }

    /// The line that [`Self::read`] reads. It passes only from the generator to the same build's core.
    pub fn write(&self) -> String {
        let mut line = String::from(match self {
            Self::Show(_) => "show",
            Self::Ask(_, role) => ROLES.name_at(*role as usize),
            Self::Round(_) => "round",
        });
        let mut fields = Writer(&mut line);
        match *self {
            Self::Show(Show { game, watched, overlay }) => write_game(&mut fields, &game)
                .number(watched.into())
                .number(overlay.x_lines.0)
                .number(overlay.o_lines.0)
                .cells(overlay.good)
                .cells(overlay.danger)
                .cells(overlay.ghost),
            Self::Ask(ask, _) => write_game(&mut fields, &ask.game).word(ask.skill.name()),
            Self::Round(openings) => fields.cells(openings),
        };
        line
    }

    pub fn read(line: &str) -> Option<Self> {
        let mut fields = Reader::new(line);
        let set = |fields: &mut Reader| fields.cells().map(Cells::from_iter);
        let kind = fields.word()?;
        if kind == "round" {
            return set(&mut fields).map(Self::Round);
        }
        let mut game = Game::new(SIZES.value(fields.word()?)?, MARKS.value(fields.word()?)?);
        for cell in fields.cells()? {
            game.play(cell).ok()?;
        }
        if let Some(role) = ROLES.value(kind) {
            return Some(Self::Ask(Ask { game, skill: Skill::NAMES.value(fields.word()?)? }, role));
        }
        let watched = fields.at_most(u8::MAX)?;
        let overlay = Overlay {
            x_lines: Lines(fields.number()?),
            o_lines: Lines(fields.number()?),
            good: set(&mut fields)?,
            danger: set(&mut fields)?,
            ghost: set(&mut fields)?,
        };
        Some(Self::Show(Show { game, watched, overlay }))
    }
}

impl Show {
    /// On the way, each threat is drawn as it is made.
    fn frames(&self) -> Vec<Frame> {
        let mut frame = Frame::new(&self.game, State::Shown, Say::Caption);
        frame.overlay = self.overlay;
        frame.lasts = READING;
        let mut frames = vec![frame];
        for _ in 0..self.watched {
            frame.game.undo();
            frame.show_threats();
            frames.insert(0, frame);
        }
        frames
    }
}

fn opening_frame(ask: &Ask, role: Role) -> Frame {
    let mut frame = Frame::new(&ask.game, State::Open(ask.skill), Say::Caption);
    match role {
        Role::Guided | Role::Practice => {}
        Role::FirstTask => frame.say(Say::TasksBegin, Some(ask.skill.task())),
        Role::Task => frame.say(ask.skill.task(), None),
    }
    frame
}

/// Adds to an ask's last frame the hints that were asked for, or the words for the whole card.
fn finish_ask(frame: &mut Frame, skill: Skill, role: Role, run: &Run, solver: &mut Solver) {
    let is_guided = role == Role::Guided && run.presses.is_empty();
    match frame.state {
        State::Open(skill) if is_guided || run.hints > 0 => {
            let ask = Ask { game: frame.game, skill };
            let (overlay, sentence) = hint(&ask, run.hints + u8::from(is_guided), solver);
            frame.overlay = overlay;
            if run.hints > 0 {
                frame.say(sentence, None);
            }
        }
        State::Right if matches!(role, Role::Guided | Role::Practice) => {
            frame.say(Say::Answer, None);
        }
        // O blocks while it can, so a win in several moves has ended in a fork.
        State::Right if run.presses.len() > 1 => {
            let merit = if skill == Skill::Trap { Say::TrapWorked } else { Say::ForkWon };
            frame.say(Say::praise(run.card.into()), Some(merit));
        }
        _ => {}
    }
}

fn write_game<'a, 'b>(fields: &'a mut Writer<'b>, game: &Game) -> &'a mut Writer<'b> {
    fields
        .word(SIZES.name_at(game.size() as usize))
        .word(MARKS.name_at(game.first() as usize))
        .cells(game.moves().iter().copied())
}
