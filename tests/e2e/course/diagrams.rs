//! The diagrams of the written pages.

use browser_tests::course::{self, articles, languages};
use browser_tests::sweep;

#[test]
fn each_diagram_draws_its_marks_and_its_link_opens_that_position() {
    // Where each mark is drawn, written as `data-marks` is. The test's point lies on an O's rim.
    let diagrams = "$$('figure .board').map((board) => {
        const side = Math.sqrt(board.dataset.marks.length);
        const has = (mark, x, y) => board.querySelector(`.mark.${mark}`).isPointInStroke(new DOMPoint(x, y));
        const drawn = [...board.dataset.marks].map((_, at) => {
            const [x, y] = [100 * (at % side) + 50, 100 * Math.floor(at / side) + 50];
            return has('x', x, y) ? 'x' : has('o', x + 27, y) ? 'o' : '.';
        });
        return [board.closest('a')?.hash ?? '', board.dataset.marks, drawn.join('')];
    })";
    let page = course::open(course::on_disk());
    for code in languages().iter().take(sweep(1, usize::MAX)) {
        let mut all = Vec::<[String; 3]>::new();
        let sample = ["openings.html", "solving.html", "four-in-a-row.html"].map(str::to_owned);
        for article in sample.into_iter().chain(articles()).take(sweep(3, usize::MAX)) {
            page.visit(&format!("{code}/learn/{article}"));
            page.run("for (const article of $$('article')) article.style.display = 'block'");
            all.extend(serde_json::from_value::<Vec<_>>(page.eval(diagrams)).unwrap());
        }
        assert!(all.iter().all(|[_, marks, drawn]| marks == drawn), "{all:?}");
        all.retain(|[link, ..]| !link.is_empty());
        assert!(all.len() >= 20, "{}", all.len());
        page.visit(&format!("{code}/index.html"));
        page.wait_until_ready();
        for [link, marks, _] in all.into_iter().step_by(sweep(5, 1)) {
            page.open_link(&link, &marks);
            assert_eq!(page.text("#notice"), "", "{link}");
        }
    }
}
