//! The menu: the game on the board, the other screens, and a card for each way to play.

mod card_pictures;
mod cards;
mod logo;
mod screen;
mod unfinished;

pub use logo::Logo;
pub use screen::MenuScreen;
