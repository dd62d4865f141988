//! What a game can look like: dragons, foods and worlds.
//!
//! Nothing here affects the rules. The pictures are SVG for a cell that runs from -10 to 10 each
//! way, facing up, and `styles/dragon.css` gives their classes colours.

pub mod bosses;
mod category;
pub(crate) mod dragons;
mod foods;
mod item;
mod lineup;
mod outfit;
mod worlds;

pub use category::Category;
pub use dragons::{Build, DRAGONS, Dragon, Pattern};
pub use foods::{FOODS, Food};
pub use item::WardrobeItem;
pub use lineup::dragons_of_match;
pub use outfit::{Outfit, Picks, colour_seat};
pub use worlds::{WORLDS, World};
