//! The menu: what to continue, a card for each way to play, and the tools.

mod cards;
mod screen;
mod unfinished;

pub use screen::MenuScreen;
