//! The search's page: what its link, its buttons and its keys do.

#![cfg_attr(all(target_arch = "wasm32", not(test)), no_std)]

extern crate alloc;

mod talk;
mod tree;

use bench::{Bench, Experiment, Input, digits, set_property};
use common::dom::Node;
use common::keys;
use engine::names::parse_number;
use engine::{Game, IllegalMove, Mark, Size};
use machines::search::{self, Answer, BadPosition, Direction, Explorer, Line, Mode, Score};

common::export_core!(bench::Lab<Search>);

struct Search {
    explorer: Explorer,
    /// How the pupil has just answered.
    answer: Option<Answer>,
    /// What is to be done for the selected node once it is drawn.
    follow: Follow,
}

#[derive(Clone, Copy, PartialEq)]
enum Follow {
    Nothing,
    Show,
    Focus,
    /// The answers have given way to the button that leads on.
    Onward,
}

impl Search {
    fn open_link(&mut self, bench: &mut Bench) {
        let link = bench.link();
        let (message, number) = match search::from_link(&link) {
            _ if link.is_empty() => return self.start_from(bench, search::late_position()),
            Ok(game) => return self.start_from(bench, game),
            // A query may be the host's own affair.
            Err(_) if !bench.browser.address().contains('#') && !link.contains("moves=") => return,
            Err(BadPosition::NoMoves) => ("link-no-moves", 0),
            Err(BadPosition::Unclear) => ("link-unclear", 0),
            Err(BadPosition::TooLarge) => ("link-too-large", 0),
            Err(BadPosition::Cut) => ("link-cut", 0),
            Err(BadPosition::Unreadable(number)) => ("link-unreadable", number),
            Err(BadPosition::Illegal(number, IllegalMove::Taken)) => ("link-taken", number),
            Err(BadPosition::Illegal(number, IllegalMove::OffBoard)) => ("link-off-board", number),
            Err(BadPosition::Illegal(number, IllegalMove::GameOver)) => ("link-too-late", number),
        };
        bench.notify(&bench.say_with(message, &[("number", &digits(number as u32))]));
    }

    fn start_from(&mut self, bench: &mut Bench, root: Game) {
        self.explorer.start_from(root);
        bench.notify("");
    }

    /// Goes to a position that the pupil has made.
    fn choose(&mut self, bench: &mut Bench, root: Game) {
        self.start_from(bench, root);
        bench.set_link(&search::link(&root));
    }

    fn press(&mut self, bench: &mut Bench, action: &str, pressed: &Node) {
        let mut root = self.explorer.root();
        let explorer = &mut self.explorer;
        self.follow = Follow::Show;
        match action {
            "node" => {
                let index = parse_number(pressed.get("data-index").as_bytes()).unwrap_or(0);
                if let Some(node) = explorer.nodes().get(index as usize) {
                    explorer.press(node.game);
                }
                self.follow = Follow::Focus;
            }
            "x-wins" => self.answer(bench, 1),
            "draw" => self.answer(bench, 0),
            "o-wins" => self.answer(bench, -1),
            "by-hand" => explorer.score_by_hand(),
            "watch" => explorer.watch(),
            "step" => {
                explorer.step();
                if matches!(explorer.mode(), Mode::Watch(step) if step.line == Line::Give) {
                    bench.set_goal(1, true);
                }
            }
            "look" => self.follow = Follow::Focus,
            "finish" => explorer.finish(),
            "prune" => explorer.set_pruning(!explorer.prunes()),
            _ => {
                self.follow = Follow::Nothing;
                match action {
                    "back" => _ = root.undo(),
                    "empty" => root = Game::new(Size::Three, Mark::X),
                    _ => root = search::late_position(),
                }
                self.choose(bench, root);
            }
        }
    }

    fn answer(&mut self, bench: &mut Bench, score: Score) {
        self.answer = self.explorer.answer(score);
        if self.explorer.shows_score(&self.explorer.root()) {
            bench.set_goal(0, true);
            self.follow = Follow::Onward;
        }
    }

    fn draw_count(&mut self, bench: &Bench) {
        let (count, visits) = (bench.root.at("#count"), self.explorer.visits());
        let [plain, _] = visits;
        for ((row, handle), visits) in count.all("p").zip(["data-plain", "data-pruned"]).zip(visits)
        {
            count.set_number(handle, visits as usize);
            row.at("b").set_text(&bench.number(visits));
            set_property(&row, "--share", (100 * visits).div_ceil(plain.max(1)));
        }
    }
}

impl Experiment for Search {
    const NAME: &str = "search";

    fn new(bench: &Bench) -> Self {
        bench.browser.listen("hashchange");
        let explorer = Explorer::new(search::late_position());
        Self { explorer, answer: None, follow: Follow::Nothing }
    }

    fn take(&mut self, bench: &mut Bench, input: Input<'_>) {
        match input {
            Input::Opened => self.open_link(bench),
            Input::Cell(cell) => {
                let mut root = self.explorer.root();
                bench.play(&mut root, cell);
                self.choose(bench, root);
            }
            Input::Press(action, pressed) => self.press(bench, action, pressed),
            Input::Key(event, _) => {
                match keys::direction(event) {
                    Some(keys::Direction::Up) => self.explorer.go(Direction::Previous),
                    Some(keys::Direction::Down) => self.explorer.go(Direction::Next),
                    Some(keys::Direction::Right) => self.explorer.go(Direction::In),
                    Some(keys::Direction::Left) => self.explorer.go(Direction::Out),
                    Some(keys::Direction::Home) => self.explorer.go(Direction::First),
                    Some(keys::Direction::End) => self.explorer.go(Direction::Last),
                    None if matches!(event.key().as_str(), "Enter" | " ") => {
                        if !event.repeat() {
                            self.explorer.press(self.explorer.selected());
                        }
                    }
                    None => return,
                }
                event.prevent_default();
                self.follow = Follow::Focus;
            }
            Input::Tick | Input::Pointer(..) => {}
        }
    }

    fn draw(&mut self, bench: &mut Bench) {
        let (root, nodes) = (self.explorer.root(), self.explorer.nodes());
        // The pupil plays both sides. As between friends, X's win is green and O's is red.
        let side = if root.board().outcome().is_some() { Mark::X } else { root.board().turn() };
        bench.draw_game(&root, side, None);
        bench.root.at("[data-do=back]").disable(root.moves().is_empty());
        tree::draw(bench, &nodes, &self.explorer);
        talk::draw(bench, &self.explorer, &nodes, self.answer.take());
        self.draw_count(bench);
        let item = bench.root.at("[aria-selected=true]");
        match core::mem::replace(&mut self.follow, Follow::Nothing) {
            Follow::Nothing => {}
            Follow::Show => item.reveal(),
            Follow::Focus => item.focus(),
            Follow::Onward => {
                item.reveal();
                bench.root.at("[data-do=step]").focus();
            }
        }
    }
}
