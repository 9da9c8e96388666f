//! The tour behind a model of each host, and the addresses that the released site had.

use browser_tests::course;
use browser_tests::hosting::{MODELS, MOUNTS, Model, tour_online_then_offline};

fn tour(model: Model, mount: &'static str) {
    println!("{} at {mount}", model.name);
    tour_online_then_offline(model.serve(course::on_disk(), mount), "");
}

#[test]
fn every_page_of_the_released_site_is_still_there() {
    let lessons = "finish-a-line block win-before-you-block make-a-fork stop-a-fork \
        answer-the-opening set-a-trap four-in-a-row";
    let others = ["index", "openings", "solving", "tic-tac-toe"];
    let sets = (1..=8).flat_map(|step| (1..=3).map(move |set| (step, set)));
    let sheets = sets.map(|(step, set)| format!("sheets/step-{step}-set-{set}"));
    let names = lessons.split(' ').chain(others).map(str::to_owned).chain(sheets);
    let pages = names.map(|name| format!("learn/{name}.html"));
    for path in pages.chain(["index.html", "manifest.webmanifest", "sw.js"].map(str::to_owned)) {
        for code in ["en", "es", "zh", "ar"] {
            assert!(course::built().join(code).join(&path).is_file(), "{code}/{path}");
        }
    }
    for (path, id) in
        [("index", "teachers"), ("index", "worksheets"), ("sheets/step-1-set-1", "key")]
    {
        let page = std::fs::read_to_string(course::built().join(format!("en/learn/{path}.html")));
        assert!(page.unwrap().contains(&format!(r#" id="{id}""#)), "{path}.html#{id}");
    }
}

mod thorough {
    use super::*;

    #[test]
    fn it_works_at_the_root_of_every_host() {
        MODELS.into_iter().for_each(|model| tour(model, MOUNTS[0]));
    }

    #[test]
    fn it_works_in_a_folder_of_every_host() {
        MODELS.into_iter().for_each(|model| tour(model, MOUNTS[1]));
    }
}
