//! The lab's pages, from disk. What they decide is tested in the crate `machines`.

mod matchboxes;
mod robot;
mod search;

use browser_tests::Page;

/// For each goal, `*` if it has its star.
fn stars(page: &Page) -> String {
    page.string("$$('#goals li').map((goal) => 'met' in goal.dataset ? '*' : '-').join('')")
}

mod thorough {
    use browser_tests::course;
    use browser_tests::lab::PAGES;

    #[test]
    fn after_one_visit_each_page_works_with_no_network() {
        let mut page = course::open(course::hosted());
        page.wait_until_stored("en");
        page.host.stop();
        page.visit_course("en/learn/robot.html#rules=win,block");
        assert_eq!(page.attribute("#verdict", "data-lost-second"), "6432");
        page.visit_course("en/learn/search.html#moves=");
        assert_eq!(page.attribute("#count", "data-pruned"), "18297");
        page.visit_course("en/learn/matchboxes.html");
        page.act("train");
        assert_eq!(page.attribute("#learner", "data-games"), "100");
    }

    #[test]
    fn the_contents_and_the_page_on_solving_lead_to_each_page_and_it_leads_back() {
        let page = course::open(course::hosted());
        for (name, from) in PAGES.iter().flat_map(|name| [(name, "index"), (name, "solving")]) {
            page.visit(&format!("en/learn/{from}.html"));
            page.follow(&format!("main a[href='{name}.html']"));
            page.wait_for("$('main[data-ready]')");
            page.follow("main a[href='solving.html']");
            assert!(page.text("main").contains("18,297"));
        }
    }
}
