//! A robot's cards in order, and their link: `rules=win,block,centre`.

use alloc::string::String;
use alloc::vec::Vec;

use engine::{Board, Cells};

use super::Card;
use crate::link;

/// Enough of an unknown name to tell which it is.
const LONGEST_QUOTE: usize = 20;

/// Cards in order, none of them twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules(Vec<Card>);

/// Why a link names no robot.
#[derive(Debug, PartialEq, Eq)]
pub enum BadRules {
    /// There is no card with a name that starts so.
    Unknown(String),
    /// This card comes twice.
    Repeated(Card),
    /// It has two different lists.
    TwoLists,
    /// It has no `rules=`.
    NoList,
}

impl Rules {
    /// Reads the rules in a link.
    pub fn from_link(text: &str) -> Result<Self, BadRules> {
        let list = link::value(text, "rules").or(Err(BadRules::TwoLists))?;
        let mut rules = Self::default();
        for name in link::words(list.ok_or(BadRules::NoList)?) {
            let Some(card) = Card::named(name) else {
                return Err(BadRules::Unknown(name.chars().take(LONGEST_QUOTE).collect()));
            };
            if rules.place_of(card).is_some() {
                return Err(BadRules::Repeated(card));
            }
            rules.0.push(card);
        }
        Ok(rules)
    }

    /// What its link has after the `#`.
    pub fn link(&self) -> String {
        let mut link = String::from("rules=");
        for (place, card) in self.0.iter().enumerate() {
            link.push_str(if place == 0 { "" } else { "," });
            link.push_str(card.name());
        }
        link
    }

    /// The cards, from the top.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// How many cards lie above this one, if it is in use.
    pub fn place_of(&self, card: Card) -> Option<usize> {
        self.0.iter().position(|&other| other == card)
    }

    /// Adds or moves a card, so that `place` others lie above it, or all if there are fewer.
    pub fn put(&mut self, card: Card, place: usize) {
        self.remove(card);
        self.0.insert(place.min(self.0.len()), card);
    }

    /// Takes a card out.
    pub fn remove(&mut self, card: Card) {
        self.0.retain(|&other| other != card);
    }

    /// The first card that gives any cell, and the cells that the robot picks among.
    pub fn obey(&self, board: &Board) -> (Option<Card>, Cells) {
        for &card in &self.0 {
            let cells = card.cells(board);
            if !cells.is_empty() {
                return (Some(card), cells);
            }
        }
        (None, board.legal_moves())
    }
}
