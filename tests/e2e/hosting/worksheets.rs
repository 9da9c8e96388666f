//! A worksheet holds the game's own set, and the game agrees with its key.

use browser_tests::course::{self, sheets};
use browser_tests::{Launch, Page, sweep};

struct Puzzle {
    marks: String,
    task: String,
    right: String,
    line: Vec<String>,
    /// Opens the position with the coach on.
    link: String,
}

fn read_sheet(page: &Page) -> Vec<Puzzle> {
    let rows = page.eval(
        "$$('#key li').map((key, index) => {
            const puzzle = $$('#sheet li')[index];
            const [asked, answered] = [puzzle, key].map((item) => item.querySelector('[data-marks]').dataset.marks);
            const [right, line] = ['strong', '.moves'].map((part) => key.querySelector(part).textContent.match(/[a-e][1-5]/g).join(' '));
            return [asked, answered, puzzle.querySelector('h3').lastChild.data.trim(), right, line, key.querySelector('a').hash];
        })",
    );
    let puzzle = |[marks, answered, task, right, line, link]: [String; 6]| {
        assert_eq!(marks, answered);
        Puzzle { marks, task, right, line: line.split(' ').map(str::to_owned).collect(), link }
    };
    serde_json::from_value::<Vec<_>>(rows).unwrap().into_iter().map(puzzle).collect()
}

/// The cells that the coach gives the best value, and that value.
fn best_moves(game: &Page) -> (String, String) {
    game.advance(0);
    let value = game.string(
        "$$('[data-value]').map(({ dataset }) => dataset.value)
            .map((value) => [value, { W: 99 - value.slice(1), D: 0, L: value.slice(1) - 99 }[value[0]]])
            .sort((one, other) => other[1] - one[1])[0][0]",
    );
    (game.cells(&format!("[data-value={value}]")), value)
}

/// The key lists just the best moves, and its line is best play to a win for the right side.
fn check_key(game: &Page, Puzzle { marks, right, line, link, .. }: &Puzzle) {
    game.open_link(link, marks);
    let (best, value) = best_moves(game);
    assert_eq!(&best, right, "{link}");
    let is_attack = value != "D";
    for (index, cell) in line.iter().enumerate() {
        // A defence's line starts with a wrong move, and shows how it is punished.
        let should_be_best = is_attack || index > 0;
        assert_eq!(best_moves(game).0.contains(cell), should_be_best, "{link}: {cell}");
        game.mark(cell);
    }
    let winner = if is_attack { "(X) Wins!" } else { "(O) Wins!" };
    assert!(game.status().ends_with(winner), "{link}: {}", game.status());
}

/// Starts with the key's move. The game may defend differently, so hints give the rest.
fn solve(game: &Page, puzzle: &Puzzle) {
    game.play(&puzzle.right[..2]);
    for _ in 0..puzzle.line.len() {
        if game.status() == "Solved!" {
            return;
        }
        game.press("Hint");
        game.advance(0);
        game.play(&game.cells("[data-ring=good]")[..2]);
    }
    panic!("{} is not solved: {}", puzzle.link, game.status());
}

mod thorough {
    use super::*;

    #[test]
    fn a_lessons_sheet_has_six_boards_and_the_coach_agrees_with_its_key() {
        let site = course::open(course::on_disk());
        let read = |name| {
            site.visit(&format!("en/learn/sheets/{name}.html"));
            read_sheet(&site)
        };
        let sheets = ["win-before-you-block", "make-a-fork", "stop-a-fork"].map(read);
        drop(site);
        let game = Launch::from_disk().open();
        for puzzles in sheets {
            assert_eq!(puzzles.len(), 6);
            puzzles.iter().for_each(|puzzle| check_key(&game, puzzle));
        }
    }

    #[test]
    fn a_worksheets_puzzles_and_key_are_those_of_the_games_set() {
        let sample = ["sheets/step-2-set-3.html", "sheets/step-4-set-2.html"].map(str::to_owned);
        let all = Vec::from_iter(sheets().into_iter().filter(|path| path.contains("/step-")));
        assert_eq!(all.len(), 24);
        let site = course::open(course::hosted());
        let mut read = Vec::new();
        for sheet in sample.iter().chain(&all).take(sweep(2, usize::MAX)) {
            site.visit(&format!("en/learn/{sheet}"));
            let (code, puzzles) = (site.text(".code a"), read_sheet(&site));
            assert_eq!(*sheet, format!("sheets/step-{}.html", code.replace('-', "-set-")));
            site.follow(".code a");
            browser_tests::wait_until("the first puzzle", || site.marks() == puzzles[0].marks);
            read.push((code, puzzles));
        }
        drop(site);

        // The rest is played in the game alone, where the test can move the clock.
        for (code, puzzles) in read {
            assert_eq!(puzzles.len(), 6);
            let game = Launch::from_disk().link(&format!("#{code}")).open();
            for (number, puzzle) in (1..).zip(&puzzles) {
                game.advance(1_000);
                assert!(game.text("#ladder").contains(&format!("Puzzle {number} of 6")), "{code}");
                assert_eq!(game.marks(), puzzle.marks, "{code}");
                assert!(puzzle.task.starts_with(&game.status()), "{code}: {}", puzzle.task);
                solve(&game, puzzle);
                if number < 6 {
                    game.advance(1_000);
                    game.press("Next puzzle");
                }
            }
            puzzles.iter().for_each(|puzzle| check_key(&game, puzzle));
        }
    }
}
