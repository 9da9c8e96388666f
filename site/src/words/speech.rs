//! What the live region says.

use engine::Board;
use engine::app::{Lead, Mode, News, Note, Players, Progress, Status, View};

use super::text::Text;

impl Text {
    pub fn news(&mut self, news: &News, view: &View) {
        let (round, board) = (&view.round, view.round.board());
        let Players { level, two_player: friends, .. } = round.players;
        match *news {
            News::Moved(mark, cell) => return self.played(round.players.of(mark), cell),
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
                if view.lead == Lead::Retry {
                    self.then().offer(view);
                }
                return;
            }
            News::LineShown => return self.line_moves(view),
            News::PracticeBegan if view.mode == Mode::Puzzle => {
                return self.spoken_progress(view);
            }
            News::PracticeBegan if view.mode == Mode::Line => return self.line_began(),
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
        if let Some(Note::CanRestore) = view.note {
            self.then().can_restore();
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
        self.status(view);
        for line in view.round.game.board().winning_lines() {
            self.then().winning_line(line);
        }
        if let Some(Progress::Daily { .. } | Progress::SetDone { .. }) = view.progress {
            self.spoken_progress(view);
        }
        // These were heard when the practice or the puzzle began.
        self.then().note(
            view.note.filter(|note| !matches!(note, Note::Practice | Note::LadderPuzzle)),
            view,
        );
        self.then().offer(view);
    }

    /// What to press next.
    fn offer(&mut self, view: &View) {
        match view.lead {
            Lead::Main if view.note == Some(Note::TimerCanBeTurnedOff) => self.offer_timer_off(),
            Lead::Main if view.mode == Mode::Round => self.offer_play_again(),
            Lead::Main => self.offer_back(),
            Lead::Retry => self.offer_retry(),
            Lead::NextPuzzle => self.offer_next_puzzle(),
            Lead::ShareResult => self.offer_share_result(),
            // The note has offered a review, and the rest need no words.
            Lead::Review | Lead::Step | Lead::Board => {}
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
