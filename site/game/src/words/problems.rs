//! What the page says when something has gone wrong.

use engine::app::{LinkError, NoPuzzle, Problem};
use engine::{BadMove, IllegalMove, MoveFault};

use super::text::Text;

impl Text {
    pub fn problem(&mut self, problem: Option<&Problem>) {
        match problem {
            Some(Problem::NotSaving) => self.not_saving(),
            Some(Problem::NewerSave) => self.newer_save(),
            Some(Problem::DamagedSave) => self.damaged_save(),
            Some(Problem::BadLink(error)) => self.link_error(error),
            Some(&Problem::NoPuzzle(reason)) => {
                self.no_puzzle(reason);
                self.then().open_as_practice();
            }
            None => {}
        }
    }

    pub fn no_puzzle(&mut self, reason: NoPuzzle) {
        match reason {
            NoPuzzle::Finished => self.puzzle_finished(),
            NoPuzzle::Lost => self.puzzle_lost(),
            NoPuzzle::NoWrongMove => self.puzzle_has_no_wrong_move(),
        }
    }

    fn link_error(&mut self, error: &LinkError) {
        match *error {
            LinkError::TooLong => self.link_too_long(),
            LinkError::NoPosition => self.link_no_position(),
            LinkError::Cut => self.link_cut(),
            LinkError::Mixed => self.link_mixed(),
            LinkError::HalfASet => self.link_half_a_set(),
            LinkError::BadValue(key) => self.link_bad_value(key),
            LinkError::Repeated(key) => self.link_repeated(key),
            LinkError::BadMove(BadMove { number, fault: MoveFault::Unreadable }) => {
                self.link_move_unreadable(number.into())
            }
            LinkError::BadMove(BadMove { number, fault: MoveFault::Illegal { name, why } }) => {
                match why {
                    IllegalMove::Taken => self.link_move_taken(name, number.into()),
                    IllegalMove::OffBoard => self.link_move_off_board(name, number.into()),
                    IllegalMove::GameOver => self.link_move_too_late(name, number.into()),
                }
            }
        }
    }
}
