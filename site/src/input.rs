//! What the browser's events mean.

use engine::Cell;
use engine::app::{Event, Level};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::dom::Node;
use crate::views::Step;

pub const EVENTS: [&str; 2] = ["click", "keydown"];

pub enum Input {
    Game(Event),
    Cursor(Step),
}

pub fn read(event: &web_sys::Event) -> Option<Input> {
    let target = Node(event.target()?.unchecked_into());
    match event.type_().as_str() {
        "click" => click(&target.closest("[data-do]")?).map(Input::Game),
        _ => {
            target.closest("#cells")?;
            let input = key(event.unchecked_ref())?;
            event.prevent_default();
            Some(input)
        }
    }
}

fn click(button: &Node) -> Option<Event> {
    Some(match (button.get("data-do").as_str(), button.get("value").as_str()) {
        ("cell", _) => Event::Press(Cell::parse(&button.get("data-cell"))?),
        ("main", _) => Event::MainButton,
        ("level", "easy") => Event::Level(Level::Easy),
        ("level", "medium") => Event::Level(Level::Medium),
        ("level", "hard") => Event::Level(Level::Hard),
        ("size", _) => Event::ToggleSize,
        ("reset", _) => Event::ResetScores,
        _ => return None,
    })
}

fn key(event: &KeyboardEvent) -> Option<Input> {
    const FAR: i8 = 4;
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let (right, down) = match (event.key().as_str(), event.ctrl_key()) {
        ("Home", true) => (-FAR, -FAR),
        ("End", true) => (FAR, FAR),
        (_, true) => return None,
        ("Home", _) => (-FAR, 0),
        ("End", _) => (FAR, 0),
        ("ArrowLeft", _) => (-1, 0),
        ("ArrowRight", _) => (1, 0),
        ("ArrowUp", _) => (0, -1),
        ("ArrowDown", _) => (0, 1),
        _ => return None,
    };
    Some(Input::Cursor(Step { right, down }))
}
