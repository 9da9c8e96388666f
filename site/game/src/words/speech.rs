//! What the live region says.

use engine::Board;
use engine::app::{ActivityKind, Button, News, Note, Players, Progress, Status, View};

use super::text::Text;

impl Text {
    pub fn news(&mut self, news: &News, view: &View) {
        let (round, board) = (&view.round, view.round.board());
        let Players { level, two_player: friends, .. } = round.players;
        match *news {
            News::Moved(mark, cell) => {
                self.played(round.players.of(mark), cell);
                if view.note == Some(Note::LinkToSend) && view.status == Status::Turn {
                    self.then().link_to_send();
                }
                return;
            }
            News::Taken(cell) => return self.taken(cell),
            News::Ended => return self.result(view),
            News::TimeShort => return self.time_short(view.clock.seconds),
            News::Board => return self.rows(board),
            News::LastMove => {
                return match round.game.last_move() {
                    Some(cell) => self.played(round.players.of(board.turn().other()), cell),
                    None => self.no_moves(),
                };
            }
            News::Problem(ref problem) => return self.problem(Some(problem)),
            News::Advice => {
                // No other news brings these two.
                if let Status::NotQuite | Status::TooSlow = view.status {
                    self.spoken_status(view);
                }
                self.then().coach(view);
                if let Some(Button::Retry | Button::TryAgain) = view.next_button() {
                    self.then().offer(view);
                }
                return;
            }
            News::LineShown => return self.line_moves(view),
            News::PracticeBegan if view.activity == ActivityKind::Puzzle => {
                return self.spoken_progress(view);
            }
            News::PracticeBegan if view.activity == ActivityKind::Line => return self.line_began(),
            News::PracticeBegan if view.activity == ActivityKind::LinkGame => {
                self.note(view);
                return self.then().news(&News::LastMove, view);
            }
            News::PracticeBegan if view.steps.is_some() => return self.review_began(),

            News::Started => self.started(board.size(), level, friends),
            News::Restored | News::PracticeEnded => self.resumed(board.size(), level, friends),
            News::PracticeBegan => self.practice_began(board.size(), level, friends),
            News::Cleared => return self.cleared(),
            News::Recovered => return self.recovered(),
            News::Undone => self.undone(),
            News::Stepped => return self.spoken_status(view),
        }
        self.then().spoken_status(view);
        if let Some(Note::CanRestore | Note::TimerIsOff) = view.note {
            self.then().note(view);
        }
    }

    fn spoken_status(&mut self, view: &View) {
        self.status(view);
        match view.status {
            Status::Won
            | Status::WonOnTime
            | Status::Draw
            | Status::WhatIf
            | Status::Solved
            | Status::SetSolved(_)
            | Status::TooSlow => {}
            Status::Turn
            | Status::Line(_)
            | Status::Step
            | Status::Solve(_)
            | Status::NotQuite
            | Status::Preparing => self.full_stop(),
        }
    }

    fn spoken_progress(&mut self, view: &View) {
        if view.progress.is_some() {
            self.then().progress(view);
            self.full_stop();
        }
    }

    fn line_moves(&mut self, view: &View) {
        let mut step = 0;
        while let Some((mark, cell)) = view.steps.as_ref().and_then(|steps| steps.move_from(step)) {
            self.then().line_move(mark, cell);
            step += 1;
        }
    }

    fn result(&mut self, view: &View) {
        self.spoken_status(view);
        for line in view.round.game.board().winning_lines() {
            self.then().winning_line(line);
        }
        if let Status::SetSolved(clean) = view.status {
            self.then().set_solved(clean.into());
            self.full_stop();
        }
        if let Some(Progress::Daily { .. }) = view.progress {
            self.spoken_progress(view);
        }
        // These were heard when the practice or the puzzle began.
        if !matches!(view.note, Some(Note::Practice | Note::TimerIsOff | Note::LadderPuzzle)) {
            self.then().note(view);
        }
        self.then().offer(view);
    }

    /// What to press next.
    fn offer(&mut self, view: &View) {
        let Some(next) = view.next_button() else { return };
        match next {
            Button::Main if view.note == Some(Note::TimerCanBeTurnedOff) => self.offer_timer_off(),
            Button::Main if view.activity == ActivityKind::RealRound => self.offer_play_again(),
            Button::Main => self.offer_back(),
            Button::Retry | Button::TryAgain => self.offer_retry(),
            Button::NextPuzzle => self.offer_next_puzzle(),
            Button::ShareResult => self.offer_share_result(),
            // The note has offered a review, and the rest need no words.
            _ => {}
        }
    }

    fn rows(&mut self, board: Board) {
        for cell in board.size().cells() {
            if cell.column() > 0 {
                self.row_comma();
            } else if cell.row() == 0 {
                self.row(1);
            } else {
                self.full_stop();
                self.then().row(u32::from(cell.row()) + 1);
            }
            match board.mark_at(cell) {
                Some(mark) => self.then().row_mark(mark),
                None => self.then().row_empty(),
            }
        }
        self.full_stop();
    }
}
