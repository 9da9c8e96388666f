//! Practice: one unsaved layer over the real round, for links, reviews and second thoughts.

use super::code::{Fields, SWITCH};
use super::{App, LinkError, News, Phase, Problem, Review, Round, Store};

const LONGEST_LINK: usize = 2_000;
const LINK_KEYS: [&str; 5] = ["size", "moves", "first", "vs", "coach"];

pub(super) struct Practice {
    pub round: Round,
    pub review: Option<Review>,
}

impl<S: Store> App<S> {
    pub(super) fn begin_practice(&mut self, round: Round, review: Option<Review>) {
        if matches!(self.phase, Phase::Fading { .. }) {
            self.start_round();
        }
        self.practice = Some(Practice { round, review });
        self.change_scene(News::PracticeBegan);
    }

    pub(super) fn leave_practice(&mut self) {
        if self.practice.take().is_some() {
            self.change_scene(News::PracticeEnded);
        }
    }

    /// Opens a whole link or its code. An address may have a fragment that is not meant for the
    /// game, so only a pasted text is faulted for holding no position.
    pub(super) fn open_link(&mut self, text: &str, pasted: bool) {
        match self.read_link(text.as_bytes()) {
            Ok(round) => {
                self.bad_link = None;
                self.begin_practice(round, None);
            }
            Err(LinkError::NoPosition) if !pasted => {}
            Err(error) => {
                self.bad_link = Some(error);
                self.news.push(News::Problem(Problem::BadLink(error)));
            }
        }
    }

    fn read_link(&self, text: &[u8]) -> Result<Round, LinkError> {
        let start = text.iter().position(|&byte| byte == b'#').map_or(0, |hash| hash + 1);
        let fragment = text.get(start..).filter(|rest| rest.len() <= LONGEST_LINK);
        let fields = Fields::decode(fragment.ok_or(LinkError::TooLong)?);
        if LINK_KEYS.iter().all(|key| fields.get(key).is_none()) {
            return Err(LinkError::NoPosition);
        }
        let mut round = fields.round(self.saved.round.level)?;
        round.coach = fields.choice("coach", SWITCH)? == 1;
        Ok(round)
    }
}
