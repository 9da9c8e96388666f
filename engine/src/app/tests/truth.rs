//! Checks all that is on show against the board on show. Lines are counted on paper, and values
//! come from a solver of its own.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem::{Discriminant, discriminant};

use super::*;
use crate::fixtures::Paper;
use crate::{Analysis, Board, Cell, Cells, Game, Solver, Value};

#[derive(Default)]
pub struct Truth {
    solver: Solver,
    known: HashMap<Board, Analysis>,
    pub claims_seen: HashSet<Discriminant<Claim>>,
    pub effects_seen: HashSet<(Discriminant<Claim>, Discriminant<Effect>)>,
}

/// A move, with all that is needed to judge words about it.
struct Move {
    before: Paper,
    after: Paper,
    mover: Mark,
    cell: Cell,
    value: Value,
    best: Value,
}

fn win_in(moves: u8) -> Value {
    Value::Win(2 * moves - 1)
}

fn loss_in(moves: u8) -> Value {
    Value::Loss(2 * moves)
}

fn is_win(value: Value) -> bool {
    matches!(value, Value::Win(_))
}

/// The size of each fork that `mark` could make.
fn forks(paper: Paper, mark: Mark) -> Vec<(Cell, usize)> {
    let threats = |cell| (cell, paper.with(cell, mark).winning_cells(mark).len());
    paper.empty_cells().map(threats).filter(|&(_, count)| count > 1).collect()
}

/// Values and rings are checked as those of the board's side to move. So the status's mark must be
/// that side's too, unless a press first takes a wrong move back: then there are none of them.
fn check_one_side(view: &View) {
    let board = view.round.board();
    if !view.takes_marks {
        return;
    }
    if view.next_button().is_some_and(|next| matches!(next, Button::Retry | Button::TryAgain)) {
        let shows_more = |cell: CellView| cell.value.is_some() || cell.ring == Some(Ring::Good);
        assert!(!board.size().cells().any(|cell| shows_more(view.cell(cell))), "{view:?}");
        assert!(view.mark.is_none_or(|mark| mark == board.turn().other()), "{view:?}");
    } else {
        assert_eq!(view.mark, Some(board.turn()), "{view:?}");
    }
}

impl Move {
    fn is_mistake(&self) -> bool {
        discriminant(&self.value) != discriminant(&self.best)
    }

    fn open_lines(&self, mark: Mark) -> u8 {
        self.before.open_lines(mark).iter().filter(|(line, _)| line.contains(&self.cell)).count()
            as u8
    }

    fn is_quiet(&self) -> bool {
        self.after.winning_cells(self.mover).is_empty()
            && !self.does(Effect::Blocks)
            && !self.does(Effect::Wins)
    }

    fn does(&self, effect: Effect) -> bool {
        let Self { before, after, mover, cell, .. } = *self;
        let is_new = |at: &Cell| !before.completes_line(*at, mover);
        let new_threats: Vec<Cell> =
            after.winning_cells(mover).into_iter().filter(is_new).collect();
        match effect {
            Effect::Wins => before.completes_line(cell, mover),
            Effect::Forks(count) => {
                count > 1
                    && new_threats.len() == count.into()
                    && after.winning_cells(mover.other()).is_empty()
            }
            Effect::Blocks => before.completes_line(cell, mover.other()),
            Effect::Threatens(at) => new_threats.contains(&at),
            Effect::StopsFork(at) => {
                forks(before, mover.other()).iter().any(|fork| fork.0 == at)
                    && forks(after, mover.other()).is_empty()
            }
            Effect::Builds(lines) => {
                self.is_quiet() && lines > 0 && lines == self.open_lines(mover)
            }
            Effect::Closes(lines) => {
                self.is_quiet()
                    && self.open_lines(mover) == 0
                    && lines == self.open_lines(mover.other())
            }
        }
    }
}

impl Truth {
    pub fn analyse(&mut self, board: Board) -> Analysis {
        *self.known.entry(board).or_insert_with(|| self.solver.analyse(&board))
    }

    fn try_move(&mut self, board: Board, cell: Cell) -> Move {
        let (before, mover, analysis) = (Paper::of(&board), board.turn(), self.analyse(board));
        let (value, best) = (analysis.value(cell).unwrap(), analysis.best_value().unwrap());
        Move { before, after: before.with(cell, mover), mover, cell, value, best }
    }

    /// How many replies to `cell` a sensible player might make: those that hold, and all of them.
    fn sensible_replies(&mut self, board: Board, cell: Cell) -> (usize, usize) {
        let (after, mover) = (board.play(cell).unwrap(), board.turn());
        let paper = Paper::of(&after);
        let choices = [
            paper.winning_cells(mover.other()),
            paper.winning_cells(mover),
            paper.empty_cells().collect(),
        ];
        let replies = choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default();
        let analysis = self.analyse(after);
        let holds = |&&reply: &&Cell| analysis.value(reply) >= Some(Value::Draw);
        (replies.iter().filter(holds).count(), replies.len())
    }

    /// The least share of safe replies that a drawing move leaves, if any leaves an unsafe one.
    fn best_trap(&mut self, board: Board) -> Option<f64> {
        let analysis = self.analyse(board);
        let drawing = analysis.best_moves().filter(|_| analysis.best_value() == Some(Value::Draw));
        let counts = drawing.map(|cell| self.sensible_replies(board, cell));
        let traps = counts.filter(|(safe, replies)| safe < replies);
        traps.map(|(safe, replies)| safe as f64 / replies as f64).reduce(f64::min)
    }

    /// One of the last two moves, and the position that it was made in.
    fn recent(&mut self, game: &Game, Remark { mover, cell, .. }: Remark) -> (Move, Board) {
        let index =
            game.moves().iter().position(|&made| made == cell).expect("no such move was made");
        assert!(index + 2 >= game.moves().len() && game.board_at(index).turn() == mover);
        (self.try_move(game.board_at(index), cell), game.board_at(index))
    }

    pub fn check(&mut self, view: &View) {
        let game = view.round.game;
        let remarks: Vec<Remark> = view.remarks().to_vec();
        let mut subject = None;
        for &remark in &remarks {
            self.claims_seen.insert(discriminant(&remark.claim));
            if let Claim::Did(effect) | Claim::Try(effect) = remark.claim {
                self.effects_seen.insert((discriminant(&remark.claim), discriminant(&effect)));
            }
            assert!(
                self.holds(remark, view, &mut subject),
                "{remark:?} of {remarks:?} in {game:?}"
            );
        }
        self.check_cells(view, &remarks, subject);
        self.check_lines(view, &remarks);
        if let Status::Solve(goal) = view.status {
            let best = if let Goal::Win(moves) = goal { win_in(moves) } else { Value::Draw };
            assert_eq!(self.analyse(game.board()).best_value(), Some(best));
        }
        check_one_side(view);
        // A hint in a game passes over no trap.
        let says = |wanted: fn(&Claim) -> bool| remarks.iter().any(|remark| wanted(&remark.claim));
        if says(|claim| matches!(claim, Claim::Try(_)))
            && matches!(view.activity, ActivityKind::RealRound | ActivityKind::Practice)
        {
            let tells_of_trap = says(|claim| matches!(claim, Claim::FewSafeReplies { .. }));
            assert_eq!(tells_of_trap, self.best_trap(game.board()).is_some(), "{game:?}");
        }
    }

    /// `subject` is the position in which the first move spoken of was made.
    fn holds(&mut self, remark: Remark, view: &View, subject: &mut Option<Board>) -> bool {
        let Remark { mover, cell, claim } = remark;
        let game = view.round.game;
        let (board, paper) = (game.board(), Paper::of(&game.board()));
        let best = self.analyse(board).best_value().filter(|_| mover == board.turn());
        let threats = paper.winning_cells(mover.other());
        let mut past = |truth: &mut Self| {
            let (made, before) = truth.recent(&game, remark);
            subject.get_or_insert(before);
            made
        };
        match claim {
            Claim::Did(effect) => {
                let made = past(self);
                let is_praise = matches!(
                    (effect, made.value),
                    (Effect::Builds(_), Value::Loss(_)) | (Effect::Threatens(_), Value::Loss(2))
                );
                made.does(effect) && !made.is_mistake() && !is_praise
            }
            Claim::WasSafe(lines) => {
                matches!(past(self), made @ Move { value: Value::Draw, best: Value::Draw, .. } if made.is_quiet() && made.open_lines(mover) == lines)
            }
            Claim::WonSlowly | Claim::TooSlow => {
                matches!(past(self), made if is_win(made.value) && made.value < made.best)
            }
            Claim::MissedWin => {
                matches!(past(self), Move { best: Value::Win(_), value: Value::Draw, .. })
            }
            Claim::MissedWinAndLost => {
                matches!(past(self), Move { best: Value::Win(_), value: Value::Loss(_), .. })
            }
            Claim::MissedBlock(at) => {
                matches!(past(self), made if made.best == Value::Draw && made.after.winning_cells(mover.other()).contains(&at))
            }
            Claim::AllowedFork(count) => {
                let made = past(self);
                (made.best, made.value) == (Value::Draw, loss_in(2))
                    && forks(made.after, mover.other()).iter().any(|fork| fork.1 == count.into())
            }
            Claim::AllowedWin(moves) => {
                matches!(past(self), made if (made.best, made.value) == (Value::Draw, loss_in(moves)))
            }
            Claim::CouldNotSave(moves) => {
                matches!(past(self), made if !made.is_mistake() && made.value == loss_in(moves))
            }
            Claim::AlsoStopsFork => {
                let before = Paper::of(&subject.unwrap_or(board));
                forks(before, mover.other()).iter().any(|fork| fork.0 == cell)
                    && self.analyse(board).best_value() == Some(Value::Draw)
            }
            Claim::WouldLose(moves) => {
                best == Some(Value::Draw) && self.try_move(board, cell).value == loss_in(moves)
            }
            Claim::After => mover != board.turn() && game.last_move() == Some(cell),
            Claim::WasMistake => past(self).is_mistake(),
            Claim::MissedIt => {
                matches!(past(self), made if is_win(made.best) && !is_win(made.value))
            }
            Claim::WouldHaveWon(moves) => {
                self.try_move(subject.unwrap(), cell).value == win_in(moves)
            }
            Claim::WouldHaveDrawn => self.try_move(subject.unwrap(), cell).value == Value::Draw,

            Claim::Try(effect) => {
                matches!(self.try_move(board, cell), hint if hint.does(effect) && Some(hint.value) == best)
            }
            Claim::TryTrap | Claim::AlsoTrap => {
                let (safe, replies) = self.sensible_replies(board, cell);
                best == Some(Value::Draw) && (1..replies).contains(&safe)
            }
            Claim::FewSafeReplies { safe, replies } => {
                self.sensible_replies(board, cell) == (safe.into(), replies.into())
                    && self.best_trap(board) == Some(f64::from(safe) / f64::from(replies))
            }
            Claim::CanWinFrom(moves) => {
                best == Some(win_in(moves)) && best == Some(self.try_move(board, cell).value)
            }
            Claim::CanWin(moves) | Claim::FindWin(moves) => best == Some(win_in(moves)),
            Claim::WillLose(moves) => best == Some(loss_in(moves)),
            Claim::CannotBlockAll => {
                best == Some(loss_in(1))
                    && threats.len() > 1
                    && threats == view.threats(mover.other()).collect()
            }
            Claim::MustBlock => best == Some(Value::Draw) && threats == [cell].into(),
            Claim::CanDraw => {
                best == Some(Value::Draw) && self.try_move(board, cell).value == Value::Draw
            }
            Claim::Drawn => best == Some(Value::Draw),
            Claim::FindDraw(moves) => {
                let values = board.legal_moves().map(|cell| self.try_move(board, cell).value);
                best == Some(Value::Draw)
                    && values.filter(|&value| value < Value::Draw).max() == Some(loss_in(moves))
            }
            Claim::InsteadOf => {
                mover == board.turn() && paper.at(cell).is_none() && view.cell(cell).step != Some(1)
            }
            Claim::BoardFull => board.outcome() == Some(Outcome::Draw),
            Claim::TimeRanOut => {
                view.steps.is_some_and(|steps| steps.game == game && board.outcome().is_none())
                    && mover == board.turn()
            }

            Claim::FindBetter => self.try_move(board, cell).is_mistake(),
            Claim::CanYouDoBetter => {
                self.try_move(subject.unwrap(), *game.moves().last().unwrap()).is_mistake()
            }
            Claim::WellFound => !past(self).is_mistake(),
            Claim::ValuesExplained => view.round.coach,
            Claim::LineExplained => view.activity == ActivityKind::Line,
        }
    }

    fn check_cells(&mut self, view: &View, remarks: &[Remark], subject: Option<Board>) {
        let board = view.round.game.board();
        let (paper, mover) = (Paper::of(&board), board.turn());
        let asks =
            |remark: &Remark| matches!(remark.claim, Claim::CanYouDoBetter | Claim::FindBetter);
        let is_asking = remarks.iter().any(asks) || view.activity == ActivityKind::Puzzle;
        for cell in board.size().cells() {
            let view = view.cell(cell);
            assert_eq!(view.mark, paper.at(cell));
            if (view.value, view.ring, view.faint_mark) == (None, None, None) {
                continue;
            }
            assert_eq!(view.mark, None, "{view:?}");
            if view.value.is_some() {
                assert!(
                    view.playable && !is_asking && view.value == self.analyse(board).value(cell),
                    "{view:?} in {board:?}"
                );
            }
            match view.ring {
                Some(Ring::Good) => {
                    assert!(!self.try_move(board, cell).is_mistake(), "{cell} in {board:?}")
                }
                Some(Ring::Danger) => assert!(
                    paper.completes_line(cell, mover.other())
                        && !is_win(self.try_move(board, cell).value)
                ),
                None => {}
            }
            if let (Some(mark), None) = (view.faint_mark, view.step) {
                let names_it = |remark: &Remark| {
                    remark.cell == cell || remark.claim == Claim::MissedBlock(cell)
                };
                assert!(remarks.iter().any(|remark| remark.mover == mark && names_it(remark)));
                assert_eq!(subject.unwrap_or(board).turn(), mark);
            }
        }
    }

    fn check_lines(&mut self, view: &View, remarks: &[Remark]) {
        let names =
            |cells: &mut dyn Iterator<Item = Cell>| cells.map(Cell::name).collect::<BTreeSet<_>>();
        let drawn = |stroke| {
            view.lines(stroke).map(|mut line: Cells| names(&mut line)).collect::<BTreeSet<_>>()
        };
        let lacking = |paper: Paper, mark, marks| {
            let lines = paper.open_lines(mark).into_iter().filter(|(_, lacks)| *lacks == marks);
            lines.map(|(line, _)| names(&mut line.into_iter())).collect::<BTreeSet<_>>()
        };
        let mut board = view.round.game.board();
        let speaks_of_now = remarks.iter().any(|remark| {
            matches!(
                remark.claim,
                Claim::CanWinFrom(_) | Claim::CannotBlockAll | Claim::MustBlock | Claim::Drawn
            )
        });
        for mark in [Mark::X, Mark::O] {
            let lines = drawn(Stroke::Threat(mark));
            if !lines.is_empty() || (speaks_of_now && !view.previews_win()) {
                assert_eq!(lines, lacking(Paper::of(&board), mark, 1), "{board:?}");
            }
        }

        // The numbered marks are best play, in order, to the end.
        let mut steps: Vec<(u8, Cell)> =
            board.size().cells().filter_map(|cell| Some((view.cell(cell).step?, cell))).collect();
        steps.sort_by_key(|&(step, _)| step);
        let mut end = board;
        for (index, &(step, cell)) in steps.iter().enumerate() {
            let made = self.try_move(end, cell);
            assert_eq!((view.cell(cell).faint_mark, made.value), (Some(made.mover), made.best));
            assert_eq!(usize::from(step), view.steps.unwrap().step + index + 1);
            end = end.play(cell).unwrap();
        }
        assert!(steps.is_empty() || matches!(end.outcome(), Some(Outcome::Win(_))));
        if view.previews_win() {
            board = end;
        }
        let (winner, complete) =
            (board.turn().other(), lacking(Paper::of(&board), board.turn().other(), 0));
        assert_eq!(view.winner(), (!complete.is_empty()).then_some(winner));
        assert_eq!(drawn(Stroke::Win), complete);
    }
}
