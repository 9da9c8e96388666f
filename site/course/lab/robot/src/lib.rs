//! The robot's page: its cards in order, and the verdict on them.

#![cfg_attr(all(target_arch = "wasm32", not(test)), no_std)]

extern crate alloc;

mod arena;
mod drag;

use alloc::string::String;

use bench::{Bench, Experiment, Input, digits, set_property};
use common::dom::Node;
use common::keys::{self, Direction};
use machines::robot::{BadRules, Card, PUPIL, ROBOT, Record, Rules};

use arena::Arena;
use drag::Drag;

common::export_core!(bench::Lab<Robot>);

struct Robot {
    record: Record,
    arena: Arena,
    drag: Drag,
    /// Whether the last change put a card below others, and saved no game by it.
    was_in_vain: bool,
}

impl Robot {
    fn set_rules(&mut self, bench: &mut Bench, rules: Rules) {
        self.record = Record::new(rules);
        self.arena = Arena::new();
        self.was_in_vain = false;
        bench.wake_in(None);
        bench.notify("");
    }

    fn open_link(&mut self, bench: &mut Bench) {
        let link = bench.link();
        let (message, card) = match Rules::from_link(&link) {
            Ok(rules) => return self.set_rules(bench, rules),
            // A query is the host's own affair.
            Err(BadRules::NoList) if link.is_empty() || !bench.browser.address().contains('#') => {
                return self.set_rules(bench, Rules::default());
            }
            Err(BadRules::NoList) => ("link-no-list", String::new()),
            Err(BadRules::TwoLists) => ("link-two-lists", String::new()),
            Err(BadRules::Unknown(name)) => ("link-unknown", name),
            Err(BadRules::Repeated(card)) => ("link-repeated", card.name().into()),
        };
        bench.notify(&bench.say_with(message, &[("card", &card)]));
    }

    /// Puts a card at a place among the rules, or takes it out.
    fn put(&mut self, bench: &mut Bench, card: Card, place: Option<usize>) {
        let mut rules = self.record.rules().clone();
        match place {
            Some(place) => rules.put(card, place),
            None => rules.remove(card),
        }
        if rules == *self.record.rules() {
            return;
        }
        let (message, number) =
            rules.place_of(card).map_or(("removed", 0), |it| ("placed", it + 1));
        let values = [("card", &*title(bench, Some(card))), ("number", &digits(number as u32))];
        bench.tell(&bench.say_with(message, &values));
        bench.set_link(&rules.link());
        let lost_before = self.losses();
        self.set_rules(bench, rules);
        self.was_in_vain = number > 1 && self.losses() == lost_before;
    }

    fn losses(&mut self) -> [u32; 2] {
        [ROBOT, PUPIL].map(|first| self.record.verdict(first).lost)
    }

    /// Does what a button of a card says, and keeps the focus with the card.
    fn edit(&mut self, bench: &mut Bench, action: &str, within: &Node) {
        let Some(card) = card_of(within) else { return };
        let Some(place) = self.record.rules().place_of(card) else {
            return self.put(bench, card, Some(usize::MAX));
        };
        let new_place = match action {
            "up" => Some(place.saturating_sub(1)),
            "down" => Some(place + 1),
            _ => None,
        };
        self.put(bench, card, new_place);
        if action != "toggle" {
            self.draw_rules(bench);
            let last = self.record.rules().cards().len().saturating_sub(1);
            let row = bench.root.find_nth("#rules li", new_place.unwrap_or(place).min(last));
            let button = String::from("[data-do=") + action + "]";
            row.map_or_else(|| bench.root.at("#tray button"), |row| row.at(&button)).focus();
        }
    }

    fn draw_rules(&self, bench: &Bench) {
        let (rules, list) = (self.record.rules(), bench.root.at("#rules"));
        list.resize(rules.cards().len(), &bench.root.at("#rule"));
        for (place, (row, &card)) in list.all("li").zip(rules.cards()).enumerate() {
            let title = title(bench, Some(card));
            row.set("data-card", card.name()).at("span").set_text(&title);
            row.at("use").set("href", &(String::from("#picture-") + card.name()));
            for button in row.all("button") {
                let name = bench.say_with(&button.get("data-do"), &[("card", &title)]);
                button.set("aria-label", &name);
            }
            row.at("[data-do=up]").disable(place == 0);
            row.at("[data-do=down]").disable(place + 1 == rules.cards().len());
        }
        for button in bench.root.all("#tray button") {
            let place = card_of(&button).and_then(|card| rules.place_of(card));
            button.set_state("aria-pressed", place.is_some());
            button.set_number("data-place", place.map_or(0, |place| place + 1));
        }
    }

    fn draw_verdict(&mut self, bench: &mut Bench) {
        let verdict = bench.root.at("#verdict");
        let sides = [(ROBOT, "first", "data-lost-first"), (PUPIL, "second", "data-lost-second")];
        for (row, (first, message, handle)) in verdict.all("div").zip(sides) {
            let tally = self.record.verdict(first);
            verdict.set_number(handle, tally.lost as usize);
            let (lost, games) = (bench.number(tally.lost), bench.number(tally.games));
            let text = bench.say_with(message, &[("lost", &lost), ("games", &games)]);
            bench.write_aloud(&row.at("p"), &text);
            set_property(&row, "--share", (100 * tally.lost).div_ceil(tally.games.max(1)));
            row.flag("data-safe", tally.lost == 0).at("button").disable(tally.lost == 0);
        }
        let goals = self.record.goals();
        let news = match goals {
            [.., true] => Some("best"),
            [_, true, _] => Some("unbeaten"),
            _ => self.was_in_vain.then_some("in-vain"),
        };
        let news = news.map(|message| bench.say(message)).unwrap_or_default();
        bench.write_aloud(&verdict.at("strong"), &news);
        for (index, is_met) in goals.into_iter().enumerate() {
            bench.set_goal(index, is_met);
        }
    }
}

impl Experiment for Robot {
    const NAME: &str = "robot";

    fn new(bench: &Bench) -> Self {
        for name in ["hashchange", "pointerdown", "pointermove", "pointerup", "pointercancel"] {
            bench.browser.listen(name);
        }
        Self {
            record: Record::new(Rules::default()),
            arena: Arena::new(),
            drag: Drag::default(),
            was_in_vain: false,
        }
    }

    fn take(&mut self, bench: &mut Bench, input: Input<'_>) {
        match input {
            Input::Opened => self.open_link(bench),
            Input::Press(action @ ("toggle" | "up" | "down" | "remove"), button) => {
                self.edit(bench, action, button);
            }
            Input::Press("mend", _) => {
                let rule = bench.root.find("#rules [data-advised] [data-do=up]");
                rule.unwrap_or_else(|| bench.root.at("#tray [data-advised]")).focus();
            }
            Input::Key(event, target) => {
                let action = match keys::direction(event) {
                    Some(Direction::Up) => "up",
                    Some(Direction::Down) => "down",
                    _ if event.key() == "Delete" && !event.repeat() => "remove",
                    _ => return,
                };
                event.prevent_default();
                self.edit(bench, action, target);
            }
            Input::Pointer(name, event) => {
                if let Some((card, place)) = self.drag.follow(&bench.root, name, event) {
                    self.put(bench, card, place);
                    self.draw(bench);
                    bench.speak();
                }
            }
            _ => self.arena.take(bench, &mut self.record, &input),
        }
    }

    fn draw(&mut self, bench: &mut Bench) {
        self.draw_rules(bench);
        self.draw_verdict(bench);
        self.arena.draw(bench, &mut self.record);
    }
}

fn card_of(node: &Node) -> Option<Card> {
    Card::named(&node.closest("[data-card]")?.get("data-card"))
}

/// A card's name as the page has it, or that of the move that no card gives.
fn title(bench: &Bench, card: Option<Card>) -> String {
    match card {
        Some(card) => {
            bench.root.at(&(String::from("#tray [data-card=") + card.name() + "] b")).text()
        }
        None => bench.say("no-card"),
    }
}
