//! The parts of the page, drawn in order. Those with many elements remember what they drew, and
//! pass over what has not changed.

use engine::app::{Event, News, View};
use web_sys::Window;

use super::address::Address;
use super::board::BoardView;
use super::controls::Controls;
use super::history::HistoryView;
use super::live::LiveRegion;
use super::{share, status, strip, theme};
use crate::dom::Dom;

#[repr(C)]
pub struct Views {
    pub live: LiveRegion,
    pub address: Address,
    controls: Controls,
    history: HistoryView,
    pub board: BoardView,
}

impl Views {
    pub const UNDRAWN: Self = Self {
        live: LiveRegion::SILENT,
        address: Address::UNKNOWN,
        controls: Controls::UNDRAWN,
        history: HistoryView::EMPTY,
        board: BoardView::UNDRAWN,
    };

    pub fn draw(
        &mut self,
        dom: &mut Dom,
        window: &Window,
        view: &View,
        event: &Event<'_>,
        news: &[News],
    ) {
        let focused = dom.document.active_element();
        let has_begun = news.iter().any(|news| matches!(news, News::PracticeBegan));
        // The board may make the browser restyle on the spot, which costs least before other changes.
        self.board.draw(dom, view);
        theme::draw(dom, window, view);
        status::draw(dom, view);
        strip::draw(dom, view);
        self.history.draw(dom, view);
        self.controls.draw(dom, view);
        self.address.draw(window, view, event, has_begun);
        share::draw(dom, view, &self.address.bare, has_begun);
        // Undo is pressed again and again, so it keeps the focus.
        let is_new = !matches!(event, Event::Undo)
            && news.iter().any(|news| {
                matches!(news, News::Started | News::PracticeBegan | News::PracticeEnded)
            });
        if has_begun && view.steps.is_some() {
            dom.at("#strip").focus();
        // Focus on something that has just gone would fall back to the top of the page.
        } else if is_new || (dom.go(focused) && (dom.climb("[hidden]") || !dom.climb("body"))) {
            // Behind a dialog, this does nothing.
            self.board.focus_cursor(dom);
        }
        self.live.announce(dom, view, news);
    }
}
