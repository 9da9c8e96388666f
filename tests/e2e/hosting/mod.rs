//! The site in a classroom: on any host, with no network, in any language, and on paper.

mod copies;
mod hosts;
mod languages;
mod paper;
mod set_code;
mod updates;
mod worksheets;
