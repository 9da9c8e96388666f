//! Photographs every theme, board and state: `screenshots FOLDER [PHONE_WIDTH PHONE_HEIGHT]`.

use std::path::PathBuf;

use browser_tests::{Launch, scenes};

fn main() {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().expect("name a folder for the pictures"));
    let size: Vec<u32> =
        arguments.map(|pixels| pixels.parse().expect("a number of pixels")).collect();
    std::fs::create_dir_all(&folder).expect("cannot make the folder");

    let page = match size[..] {
        [width, height] => Launch::over_http().phone(width, height).open(),
        _ => Launch::over_http().open(),
    };
    scenes::tour(&page, |scene| {
        page.run("scrollTo(0, 0)");
        page.screenshot(&folder.join(format!("{scene}.png")));
    });
}
