//! Playing a friend by link.

use super::window::Window;
use super::*;
use crate::Size;
use crate::fixtures::sweep;

/// What "Send move" gives.
fn sent(tab: &Tab) -> String {
    assert_eq!(tab.view().next_button(), Some(Button::SendMove));
    tab.code()
}

fn check_nothing_of_the_solver_is_offered(tab: &mut Tab) {
    use Event::*;
    let before = tab.view();
    let level = Event::Level(super::Level::Hard);
    for event in [Hint, ToggleCoach, ShowMe, Review, ToggleShareAsPuzzle, Puzzles, level, Redo] {
        assert_eq!(before.offer(&event), Offer::Hidden, "{event:?}");
        assert_eq!(tab.send(event).wait(60_000).view(), before, "{event:?}");
    }
    assert!(before.remarks().is_empty() && before.values().is_none() && !before.clock.running);
}

/// Plays random moves by passing links, from the turn of `players[0]`. The last mover ends up last.
fn play_out(players: &mut [Tab; 2], rng: &mut Rng) {
    while players[0].outcome().is_none() {
        let [mover, friend] = players;
        check_nothing_of_the_solver_is_offered(mover);
        let board = mover.view().round.board();
        assert_eq!(mover.view().round.players.you, board.turn());
        let cell = rng.pick(board.legal_moves()).unwrap();
        let link = sent(mover.send(Event::Press(cell)));
        assert!(friend.send(Event::Paste(&link)).view().cell(cell).last);
        players.swap(0, 1);
    }
}

/// Who each is told has won.
fn results(players: &[Tab; 2]) -> [Option<Player>; 2] {
    players.each_ref().map(|tab| tab.view().mark.map(|mark| tab.view().round.players.of(mark)))
}

#[test]
fn two_players_finish_are_told_opposite_results_review_and_play_a_rematch() {
    let mut wins = 0;
    let seeds = sweep(8, 40) as u32;
    for seed in 0..seeds {
        let mut players = [Tab::new(), Tab::new()];
        if seed % 2 == 0 {
            players[0].send(Event::ToggleSize);
        }
        let before = players.each_mut().map(|tab| (tab.play("a1").view(), tab.store.values()));
        let mut rng = Rng::new(seed);
        players[0].send(Event::PlayByLinkInShare);
        for first in [Mark::X, Mark::O] {
            play_out(&mut players, &mut rng);
            let game = players[0].view().round.game;
            assert_eq!((game.first(), game.size() == Size::Five), (first, seed % 2 == 0));
            if players[0].status() == Status::Won {
                assert_eq!(results(&players), [Some(Player::Friend), Some(Player::You)]);
                assert_eq!(players.each_ref().map(|tab| tab.view().is_joyful()), [false, true]);
                wins += 1;
            }
            for tab in &mut players {
                assert!(tab.take_news().contains(&News::Ended));
                let end = tab.view();
                assert_eq!(tab.send(Event::Review).wait(0).view().steps.unwrap().game, game);
                assert_eq!(tab.send(Event::MainButton).view(), end);
            }

            // Either may ask for the rematch, and each keeps their mark.
            let marks = players.each_ref().map(|tab| tab.view().round.players.you);
            if !players[0].send(Event::Rematch).view().takes_marks {
                let link = sent(&players[0]);
                assert_eq!(players[1].send(Event::Paste(&link)).view().round.players.you, marks[1]);
                players.swap(0, 1);
            } else {
                assert_eq!(players[0].view().round.players.you, marks[0]);
            }
        }
        for tab in &mut players {
            let after = (tab.send(Event::MainButton).view(), tab.store.values());
            assert!(before.contains(&after));
        }
    }
    assert!(wins > seeds, "{wins}");
}

#[test]
fn it_is_offered_between_friends_on_an_empty_board() {
    assert!(!Tab::new().offers(Event::PlayByLink));
    assert!(!Tab::friends().mark("a1").offers(Event::PlayByLink));
    assert_eq!(sent(Tab::friends().send(Event::PlayByLink).mark("b2")), "marks=1&vs=link&moves=b2");
}

#[test]
fn nobody_moves_twice_by_a_press_a_wait_undo_a_reload_or_back() {
    for link in ["marks=1&vs=link&moves=b2", "moves=b2&vs=link&coach=1&puzzle=1&you=x"] {
        let mut window = Window::opening(link);
        check_nothing_of_the_solver_is_offered(&mut window.tab);
        let moved = window.with(|tab| tab.mark("a1")).kept();
        assert_eq!(window.entry().link, "");
        let ways: [fn(&mut Window) -> &mut Window; 5] = [
            |window| window.with(|tab| tab.wait(60_000)),
            Window::reload,
            |window| window.back().forward(false),
            |window| window.back().forward(true),
            |window| window.type_link("vs=link").back(),
        ];
        for way in ways {
            assert_eq!(way(&mut window).with(|tab| tab.mark("c3")).kept(), moved);
            check_nothing_of_the_solver_is_offered(&mut window.tab);
            assert_eq!(sent(&window.tab), "marks=2&vs=link&moves=b2a1");
        }
        window.send(Event::Undo).send(Event::Undo).reload().send(Event::Undo);
        assert_eq!(sent(window.tab.mark("c1 c3")), "marks=2&vs=link&moves=b2c1");
    }
}

#[test]
fn a_reload_keeps_the_result_and_a_rematch_that_the_friend_starts() {
    let mut window = Window::opening("marks=4&vs=link&moves=a1a2b1b2");
    window.with(|tab| tab.mark("c1")).send(Event::Review).reload();
    assert!(window.tab.view().is_joyful());
    window.send(Event::Rematch).reload().with(|tab| tab.mark("b2"));
    assert_eq!(sent(&window.tab), "marks=0&first=o&vs=link&moves=");
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = "marks=3&size=5&first=o&vs=link&moves=c3b2d4";
    for length in "marks=".len()..link.len() {
        let view = Tab::opening(&link[..length]).view();
        assert_eq!(view.problem, Some(Problem::BadLink(LinkError::Cut)), "{}", &link[..length]);
    }
}
