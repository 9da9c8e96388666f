//! The coach's sentences: one message for each of its claims.

use engine::Cell;
use engine::app::{Claim, Effect, Player, Remark, View};

use super::labels::side;
use super::text::Text;

impl Text {
    pub fn coach(&mut self, view: &View) {
        let ends_in_win = matches!(view.remarks(), [_, Remark { claim: Claim::CanWinFrom(_), .. }]);
        for &(mut remark) in view.remarks() {
            // The second sentence tells of the win, so the first need not.
            if ends_in_win && matches!(remark.claim, Claim::AllowedWin(_)) {
                remark.claim = Claim::WasMistake;
            }
            self.then().remark(remark, view);
        }
    }

    #[inline(never)]
    fn remark(&mut self, Remark { mover, cell, claim }: Remark, view: &View) {
        let player = side(&view.round.players, mover);
        let opponent = side(&view.round.players, mover.other());
        match claim {
            Claim::Did(effect) => self.deed(effect, player, opponent, cell),
            Claim::WasSafe(lines) => self.was_safe(player, cell, lines),
            Claim::WonSlowly => self.won_slowly(player, cell),
            Claim::CouldNotSave(moves) => self.could_not_save(player, cell, moves),
            Claim::MissedWin => self.missed_win(player, cell),
            Claim::MissedWinAndLost => self.missed_win_and_lost(player, opponent, cell),
            Claim::MissedBlock(at) => self.missed_block(player, cell, at),
            Claim::AllowedFork(threats) => self.allowed_fork(player, opponent, cell, threats),
            Claim::AllowedWin(moves) => self.allowed_win(player, opponent, cell, moves),
            Claim::WasMistake => self.was_mistake(player, cell),
            Claim::MissedIt => self.missed_it(player, cell),
            Claim::WouldHaveWon(moves) => self.would_have_won(player, cell, moves),
            Claim::WouldHaveDrawn => self.would_have_drawn(player, cell),

            Claim::Try(effect) => self.hint(effect, opponent, cell),
            Claim::TryTrap => self.try_trap(cell),
            Claim::AlsoTrap => self.also_trap(),
            Claim::AlsoStopsFork => self.also_stops_fork(opponent, cell),
            Claim::WouldLose(moves) => self.would_lose(opponent, cell, moves),
            Claim::FewSafeReplies { safe, replies } => {
                self.few_safe_replies(mover.other(), safe, replies.into())
            }
            Claim::CanWinFrom(moves) => self.can_win_from(player, cell, moves),
            Claim::CanWin(moves) => self.can_win(player, moves),
            Claim::WillLose(moves) => self.can_win(opponent, moves),
            Claim::CannotBlockAll => self.cannot_block_all(player, view.threats(mover.other())),
            Claim::MustBlock => self.must_block(player, cell),
            Claim::Drawn => self.drawn_with_best_play(),
            Claim::BoardFull => self.board_full(),
            Claim::TimeRanOut => self.time_ran_out(player),

            Claim::InsteadOf => self.instead_of(cell),
            Claim::After => self.after(cell),
            Claim::ValuesExplained => self.values_explained(),
            Claim::LineExplained => self.line_explained(),
            Claim::CanYouDoBetter => self.can_you_do_better(),
            Claim::FindBetter => self.find_better(cell),
            Claim::WellFound => self.well_found(),
            Claim::FindWin(moves) => self.find_win(mover, moves),
            Claim::FindDraw(moves) => {
                self.find_draw(opponent, mover, moves, view.round.game.moves().len() as u8)
            }
            Claim::TooSlow => self.too_slow(cell),
            Claim::CanDraw => self.can_draw(player, cell),
        }
    }

    fn deed(&mut self, effect: Effect, player: Player, opponent: Player, cell: Cell) {
        match effect {
            Effect::Wins => self.did_win(player, cell),
            Effect::Forks(threats) => self.did_fork(player, cell, threats),
            Effect::Blocks => self.did_block(player, opponent, cell),
            Effect::Threatens(at) => self.did_threaten(player, cell, at),
            Effect::StopsFork(at) if at == cell => self.did_stop_fork_there(player, opponent, cell),
            Effect::StopsFork(at) => self.did_stop_fork(player, opponent, cell, at),
            Effect::Builds(lines) => self.did_build(player, cell, lines),
            Effect::Closes(lines) => self.did_close(player, opponent, cell, lines),
        }
    }

    fn hint(&mut self, effect: Effect, opponent: Player, cell: Cell) {
        match effect {
            Effect::Wins => self.try_win(cell),
            Effect::Forks(threats) => self.try_fork(cell, threats),
            Effect::Blocks => self.try_block(opponent, cell),
            Effect::Threatens(at) => self.try_threat(cell, at),
            Effect::StopsFork(at) if at == cell => self.try_stop_fork_there(opponent, cell),
            Effect::StopsFork(at) => self.try_stop_fork(opponent, cell, at),
            Effect::Builds(lines) => self.try_build(cell, lines),
            Effect::Closes(lines) => self.try_close(opponent, cell, lines),
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::app::{App, Event};

    use super::*;

    /// What the coach says once `steps`, which are cells or buttons, have followed the link.
    fn said(link: &str, steps: &str) -> String {
        let mut app = App::new((), 1, 0);
        let events = steps.split_whitespace().map(|step| match step {
            "hint" => Event::Hint,
            "review" => Event::Review,
            "retry" => Event::Retry,
            "show" => Event::ShowMe,
            "next" => Event::StepBy(1),
            cell => Event::Press(Cell::parse(cell).unwrap()),
        });
        let mut now = 0;
        for event in [Event::Paste(link)].into_iter().chain(events) {
            app.update(now, event);
            while let Some(deadline) = app.deadline() {
                now = deadline;
                app.update(now, Event::Tick);
            }
        }
        let mut text = Text::EMPTY;
        text.coach(app.view());
        text.string
    }

    #[test]
    fn claims_become_plain_sentences() {
        let cases = include_str!("coach-examples.txt").split_terminator("\n\n");
        for case in cases {
            let [link, steps, words] = case.lines().collect::<Vec<_>>()[..] else {
                panic!("{case}")
            };
            assert_eq!(said(link, steps.trim_start_matches("then")), words, "{link} {steps}");
        }
    }
}
