//! What the live region says.

use engine::Board;
use engine::app::screen::{Lead, Mode, Screen, Status};
use engine::app::{News, Note};

use super::Text;

impl Text {
    pub fn news(&mut self, news: &News, screen: Screen<'_>) {
        let round = screen.round();
        let (board, level, friends) = (round.game.board(), round.level, round.two_player);
        match *news {
            News::Moved(mark, cell) => return self.played(round.player(mark), cell),
            News::Taken(cell) => return self.taken(cell),
            News::Ended => return self.result(screen),
            News::TimeShort => return self.time_short(screen.clock().seconds),
            News::Board => return self.rows(board),
            News::LastMove => {
                return match screen.last_move() {
                    Some(cell) => self.played(round.player(board.turn().other()), cell),
                    None => self.no_moves(),
                };
            }
            News::Problem(ref problem) => return self.problem(Some(problem)),
            News::Advice => {
                // No other news brings these two.
                if let Status::NotQuite | Status::TooSlow = screen.status() {
                    self.spoken_status(screen);
                }
                self.then().coach(screen);
                if screen.lead() == Lead::Retry {
                    self.then().offer(screen);
                }
                return;
            }
            News::LineShown => return self.line_moves(screen),
            News::PracticeBegan if screen.mode() == Mode::Puzzle => {
                if let Some((rung, _)) = screen.ladder() {
                    self.puzzle_began(rung.into());
                }
                return self.then().note(screen.note());
            }
            News::PracticeBegan if screen.mode() == Mode::Line => return self.line_began(),
            News::PracticeBegan if screen.walk().is_some() => return self.review_began(),

            News::Started => self.started(board.size(), level, friends),
            News::Restored | News::PracticeEnded => self.resumed(board.size(), level, friends),
            News::PracticeBegan => self.practice_began(board.size(), level, friends),
            News::Undone => self.undone(),
            News::Stepped => return self.spoken_status(screen),
        }
        self.then().spoken_status(screen);
        if let Some(Note::CanRestore) = screen.note() {
            self.then().can_restore();
        }
    }

    fn spoken_status(&mut self, screen: Screen<'_>) {
        self.status(screen);
        match screen.status() {
            Status::Won(_)
            | Status::WonOnTime(_)
            | Status::Draw
            | Status::WhatIf(_)
            | Status::Solved(_)
            | Status::TooSlow => {}
            Status::Turn(_)
            | Status::Start
            | Status::Line(_)
            | Status::Step(_)
            | Status::WinIn(..)
            | Status::FindDraw(_)
            | Status::NotQuite
            | Status::Preparing => self.full_stop(),
        }
    }

    fn line_moves(&mut self, screen: Screen<'_>) {
        let mut step = 0;
        while let Some((mark, cell)) = screen.walk().and_then(|walk| walk.move_from(step)) {
            self.then().line_move(mark, cell);
            step += 1;
        }
    }

    fn result(&mut self, screen: Screen<'_>) {
        self.status(screen);
        for line in screen.round().game.board().winning_lines() {
            self.then().winning_line(line);
        }
        // These were heard when the practice or the puzzle began.
        self.then().note(screen.note().filter(|note| {
            !matches!(note, Note::Practice | Note::TodaysPuzzle | Note::LadderPuzzle)
        }));
        self.then().offer(screen);
    }

    /// What to press next.
    fn offer(&mut self, screen: Screen<'_>) {
        match screen.lead() {
            Lead::Main if screen.note() == Some(Note::TimerCanBeTurnedOff) => {
                self.offer_timer_off()
            }
            Lead::Main if screen.mode() == Mode::Round => self.offer_play_again(),
            Lead::Main => self.offer_back(),
            Lead::Retry => self.offer_retry(),
            Lead::NextPuzzle => self.offer_next_puzzle(),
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
