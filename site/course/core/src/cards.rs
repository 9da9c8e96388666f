//! Plays a page's cards: the browser's events go to the [`Player`], and its news is drawn, sounded
//! and spoken.

use alloc::vec::Vec;

use common::board::Board;
use common::dom::{Node, required};
use common::presses::Presses;
use common::sound::{Speaker, Tune};
use common::store::Store;
use common::{Millis, keys};
use engine::{Mark, Outcome, Size};
use logic::{Button, Card, Event, Frame, News, Player, State};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::speech::Speech;
use crate::{Page, card_view, links};

const EVENTS: [&str; 7] = [
    "keydown",
    "focusin",
    "touchstart",
    "touchend",
    "touchcancel",
    "pointercancel",
    "animationend",
];

pub struct Cards {
    player: Player,
    board: Board,
    speaker: Speaker,
    presses: Presses,
    /// When the frame on show gives way to the next.
    due: Option<Millis>,
}

impl Cards {
    /// Nothing, on a page without cards.
    pub fn start(page: &mut Page, is_revisit: bool) -> Option<Self> {
        let record = page.keeper.progress().record(&page.root.find("#card")?.get("data-name"));
        let mut cards = Vec::new();
        for figure in page.root.all("[data-card]") {
            cards.push(required(Card::read(&figure.get("data-card"))));
        }
        for name in EVENTS {
            page.browser.listen(name);
        }
        let mut cards = Self {
            player: Player::new(cards, record, page.browser.seed()),
            board: Board::new(&page.root),
            speaker: Speaker::default(),
            presses: Presses::default(),
            due: None,
        };
        if is_revisit {
            cards.update(page, Event::Revisit);
        }
        // In a frame the page is a guest, and takes no focus until it is pressed.
        cards.show(page, None, !page.browser.is_in_frame());
        cards.set_timeout(page);
        Some(cards)
    }

    /// Handles a browser event, or the timeout if there is none.
    pub fn handle(&mut self, page: &mut Page, event: Option<&web_sys::Event>) {
        if self.player.follow(page.keeper.progress()) {
            // The event was meant for a card that another tab has left.
            self.show(page, None, false);
        } else if let Some(event) = event {
            self.take(page, event);
        } else if self.due.is_some_and(|due| due <= page.browser.now()) {
            self.send(page, Event::Tick);
        }
        self.set_timeout(page);
    }

    fn set_timeout(&mut self, page: &mut Page) {
        self.speaker.rest(false, page.browser.now());
        page.browser.wake_at(self.due.into_iter().chain(self.speaker.sleeps_at()).min());
    }

    fn take(&mut self, page: &mut Page, event: &web_sys::Event) {
        let target = Node::target_of(event);
        match event.type_().as_str() {
            "click" => self.click(page, &target, event),
            "keydown" => self.key(page, &target, event.unchecked_ref()),
            "focusin" => _ = self.board.follow(&target),
            "animationend" => _ = target.flag("data-nudge", false),
            "touchstart" => {
                self.presses.note_touch();
                self.board.touch(&target);
            }
            _ => self.board.release(),
        }
    }

    fn click(&mut self, page: &mut Page, target: &Node, click: &web_sys::Event) {
        let id = target.closest("button").map(|button| button.get("id")).unwrap_or_default();
        let event = match (self.board.follow(target), id.as_str()) {
            (Some(cell), _) => Event::Press(cell),
            (_, "main") => Event::Main,
            (_, "side") => Event::Side,
            (_, "restart") => Event::Restart,
            _ => return,
        };
        if self.presses.counts(click.unchecked_ref(), false) {
            self.send(page, event);
        }
    }

    fn key(&mut self, page: &mut Page, target: &Node, key: &KeyboardEvent) {
        page.root.at("#card").flag("data-quiet", false);
        self.board.show_focus();
        // A held Enter would press whatever has the focus by now.
        if self.board.steer(target, key) || (key.repeat() && key.key() == "Enter") {
            return key.prevent_default();
        }
        let Some(shortcut) = keys::shortcut(key) else { return };
        if key.repeat() || !target.is_within("#card") || target.is_within("input") {
            return;
        }
        let frame = *self.player.frame();
        let cell = keys::digit_cell(shortcut).filter(|_| frame.game.size() == Size::Three);
        let mut speech = Speech::new(page, &frame);
        let event = match (shortcut, cell) {
            (_, Some(cell)) => Some(Event::Press(cell)),
            (b'n', _) => Some(Event::Main),
            (b'u', _) if frame.state == State::Wrong => Some(Event::Main),
            (b'h', _) if self.player.side_button() == Some(Button::Hint) => Some(Event::Side),
            (b'b', _) => {
                speech.board().overlay().words().speak();
                None
            }
            (b'l', _) => {
                speech.last_move().speak();
                None
            }
            _ => return,
        };
        key.prevent_default();
        if let Some(event) = event {
            self.send(page, event);
        }
    }

    fn update(&mut self, page: &mut Page, event: Event) -> News {
        let mut news = News::Nothing;
        page.keeper.change(|progress| news = self.player.update(event, progress));
        news
    }

    fn send(&mut self, page: &mut Page, event: Event) {
        let mut before = *self.player.frame();
        let news = self.update(page, event);
        let frame = *self.player.frame();
        let mut tunes = [None; 2];
        match news {
            News::Opened => {
                self.show(page, None, true);
                tunes = [None, ending_tune(&frame)];
            }
            News::Advanced => {
                // The pupil may have gone elsewhere while a frame was waiting.
                let has_focus = page.root.has_focus_within("#card");
                if matches!(event, Event::Press(_)) {
                    // A press on the move that was missed first takes the wrong one back.
                    before.game = frame.game;
                    before.game.undo();
                }
                self.show(page, Some(&before), event != Event::Tick || has_focus);
                let mark = frame.follows(&before).then_some(Tune::Mark(before.board().turn()));
                tunes = [mark, ending_tune(&frame)];
            }
            News::Taken(cell) => {
                Speech::new(page, &frame).taken(cell).speak();
                tunes = [Some(Tune::Buzz), None];
                self.presses.did_nothing();
            }
            News::Misplaced => {
                self.point_the_way(page);
                self.presses.did_nothing();
            }
            News::Leave => {
                let link = page.root.at("#onward");
                links::prepare(page, &link);
                link.as_a::<HtmlElement>().click();
            }
            News::Print => _ = page.browser.window.print(),
            News::Nothing => {}
        }
        let now = page.browser.now();
        if Store::shared(&page.browser.window).is_muted() {
            return self.speaker.rest(true, now);
        }
        if event != Event::Tick {
            self.speaker.wake(now);
        }
        self.speaker.play(tunes.into_iter().flatten(), now);
    }

    /// Draws and speaks the player's frame. `before` is the one that it follows, on the same card.
    fn show(&mut self, page: &Page, before: Option<&Frame>, may_focus: bool) {
        let frame = self.player.frame();
        card_view::draw(page, &mut self.board, &self.player);
        self.due = self.player.wait().map(|wait| page.browser.now() + Millis::from(wait));
        if may_focus && before.is_none_or(|before| before.state != frame.state) {
            card_view::focus(page, &mut self.board, &self.player, before.is_none());
        }
        // After the focus, since a screen reader drops what it is saying when that moves.
        let mut speech = Speech::new(page, frame);
        match before {
            Some(before) => speech.change(before),
            None => speech.place(&self.player).words().board().overlay(),
        }
        .speak();
    }

    /// Shows what the card is waiting for, after a press on something else.
    fn point_the_way(&self, page: &Page) {
        let (wanted, advice) = match self.player.frame().state {
            State::Busy => return,
            State::Open(_) => (".stage", page.say("spoken-press-cell")),
            _ => {
                let label = page.root.at("#main").text();
                let values = [("button", label.as_str())];
                ("#main", common::words::say(&page.root, "spoken-press-button", &values))
            }
        };
        page.root.at(wanted).flag("data-nudge", true);
        page.announce(&advice);
    }
}

fn ending_tune(frame: &Frame) -> Option<Tune> {
    match (frame.state, frame.board().outcome()) {
        (State::End(1..), _) => Some(Tune::Fanfare),
        (_, Some(Outcome::Win(Mark::O))) => Some(Tune::Loss),
        (State::Right, _) | (_, Some(Outcome::Win(Mark::X))) => Some(Tune::Win),
        (State::Wrong, _) => Some(Tune::Draw),
        _ => None,
    }
}
