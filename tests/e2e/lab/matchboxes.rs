//! The learner's page.

use browser_tests::{Page, course, pupil};

use super::stars;

const PAGE: &str = "en/learn/matchboxes.html";

fn learner(page: &Page) -> [String; 2] {
    ["data-games", "data-loses"].map(|handle| page.attribute("#learner", handle))
}

fn first_box(page: &Page) -> f64 {
    page.number("$$('#boxes li:first-child b').reduce((sum, b) => sum + +b.textContent, 0)")
}

#[test]
fn a_game_changes_the_beads_and_training_survives_a_reload_and_a_forget() {
    let page = pupil::from_disk(PAGE);
    assert_eq!((learner(&page), first_box(&page)), (["0", "67.2"].map(Into::into), 24.0));
    page.play_the_learner();
    let change: f64 = page.text("#boxes em").replace('−', "-").parse().unwrap();
    assert_eq!((first_box(&page), stars(&page)), (24.0 + change, "*--".into()));

    page.act("perfect");
    (0..4).for_each(|_| page.act("train"));
    assert!(page.text("#advice").ends_with("It learns only what its teacher shows it."));
    let trained = learner(&page);
    let last_row =
        page.strings("$$('details tbody tr:last-child > *').map((cell) => cell.textContent)");
    assert_eq!([&*last_row[0], &*last_row[2]], ["401", &format!("{}%", trained[1])]);
    page.reload_course();
    assert_eq!(learner(&page), trained);
    page.press("Forget");
    assert_eq!(learner(&page), ["0", "67.2"]);
    assert_eq!(page.text("#results tr:last-child td:nth-of-type(2)"), last_row[2]);
    page.press("Undo Forget");
    assert_eq!(learner(&page), trained);
}

#[test]
fn a_store_that_refuses_is_told_once_and_stops_nothing() {
    let refuse = "Storage.prototype.setItem = () => { throw Error('full'); };";
    let page = pupil::open(course::on_disk(), refuse, PAGE);
    page.act("train");
    page.act("train");
    assert_eq!(learner(&page)[0], "200");
    let warnings = page.spoken().into_iter().filter(|said| said.contains("Nothing is being saved"));
    assert_eq!(warnings.count(), 1);
}

mod thorough {
    use super::*;

    #[test]
    fn another_tab_sees_the_training_and_the_games_erase() {
        let page = pupil::from_disk(PAGE);
        let [lab_tab, other] = page.open_second_tab();
        page.visit_course(PAGE);
        page.act("train");
        page.turn_to(&lab_tab);
        page.wait_for("$('#learner').dataset.games === '100'");
        page.turn_to(&other);
        page.visit("en/index.html");
        page.wait_until_ready();
        for button in ["Settings", "Erase saved data", "Erase"] {
            page.press(button);
        }
        page.turn_to(&lab_tab);
        page.wait_for("$('#learner').dataset.games === '0'");
    }
}
