//! The parts of the page, drawn in order. Those with many elements remember what they drew, and
//! pass over what has not changed.

use common::board::Board;
use common::dom::Node;
use engine::app::{Event, News, View};

use super::controls::Controls;
use super::history::HistoryView;
use super::live::LiveRegion;
use super::{board, share, status, strip};
use crate::address::Address;
use crate::screen::Screen;

/// The strip, or until that appears the button after it. The board would take far longer to hear.
const STEPPER: &str = "#strip:not([hidden]),[data-do=next]";
const HIDDEN_STRIP: &str = "#strip[hidden]";

#[repr(C)]
pub struct Views {
    pub live: LiveRegion,
    controls: Controls,
    history: HistoryView,
    pub board: Board,
}

impl Views {
    pub fn new(root: &Node) -> Self {
        Self {
            live: LiveRegion::SILENT,
            controls: Controls::new(root),
            history: HistoryView::default(),
            board: Board::new(root),
        }
    }

    pub fn draw(
        &mut self,
        screen: &mut Screen,
        address: &Address,
        view: &View,
        event: &Event<'_>,
        news: &[News],
    ) {
        let focused = screen.root.focused();
        // In a frame the game is a guest, which takes no focus that it has not been given.
        let may_move_focus = screen.root.has(":focus") || !address.is_guest;
        let has_begun = news.iter().any(|news| matches!(news, News::PracticeBegan));
        let lacked_strip = screen.root.has(HIDDEN_STRIP);
        // The board may make the browser restyle on the spot, which costs least before other changes.
        board::draw(&mut self.board, screen, view);
        status::draw(screen, view);
        strip::draw(screen, view);
        self.history.draw(screen, view);
        self.controls.draw(screen, view);
        share::draw(screen, view, &address.bare, event, has_begun);

        let is_new = news
            .iter()
            .any(|news| matches!(news, News::Started | News::PracticeBegan | News::PracticeEnded));
        // Focus on something that has just gone would fall back to the top of the page.
        let is_lost =
            focused.is_some_and(|node| node.is_within("[hidden]") || !node.is_within("body"));
        let has_new_strip = lacked_strip && !screen.root.has(HIDDEN_STRIP);
        // Behind a dialog, neither of these does anything.
        if may_move_focus {
            if (has_begun || has_new_strip) && view.steps.is_some() {
                screen.root.at(STEPPER).focus();
            // Undo is pressed again and again, so it keeps the focus.
            } else if is_lost || (is_new && !matches!(event, Event::Undo)) {
                self.board.focus();
            }
        }
        self.live.announce(&screen.root, view, news);
    }
}
