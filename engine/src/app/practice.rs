//! Practice: one unsaved layer over the real round, for links, reviews and second thoughts.

use super::formats::read_link;
use super::state::{Phase, Scene, State};
use super::{LinkError, News, Problem, Round};

impl State {
    /// Brings the saved round up to date, if the real one is on the board.
    pub fn keep_real_round(&mut self) {
        if let Scene::Real = self.scene {
            self.saved.round = self.round;
        }
    }

    /// Puts `round` on the board, over the real one.
    pub fn begin_practice(&mut self, round: &Round) {
        if let Phase::Fading { .. } = self.phase {
            self.start_round();
            self.keep_real_round();
        }
        (self.scene, self.round) = (Scene::Practice, *round);
        self.change_position(News::PracticeBegan);
    }

    pub fn leave_practice(&mut self) {
        if !matches!(self.scene, Scene::Real) {
            (self.scene, self.round) = (Scene::Real, self.saved.round);
            self.bad_link = None;
            self.change_position(News::PracticeEnded);
        }
    }

    /// Opens a whole link or its code. An address may have a fragment that is not meant for the
    /// game, so only a pasted text is faulted for holding no position.
    pub fn open_link(&mut self, text: &str, pasted: bool) {
        let mut round = Round::against(self.saved.round.level);
        match read_link(text.as_bytes(), &mut round) {
            Ok(is_puzzle) => {
                self.bad_link = None;
                self.begin_practice(&round);
                if is_puzzle {
                    self.await_puzzle(None, false);
                }
            }
            Err(LinkError::NoPosition) if !pasted => {}
            Err(error) => self.report(Problem::BadLink(error)),
        }
    }
}
