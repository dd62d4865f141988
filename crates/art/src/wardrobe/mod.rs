//! What a game can look like: dragons, foods and worlds.
//!
//! Nothing here affects the rules. The pictures are SVG for a cell that runs from -10 to 10 each
//! way, facing up, and `styles/dragon.css` gives their classes colours.

pub mod bosses;
mod category;
pub(crate) mod dragons;
mod foods;
mod item;
mod outfit;
mod seated;
mod worlds;

pub use category::Category;
pub use dragons::{Build, DRAGONS, Dragon, Pattern};
pub use foods::{FOODS, Food};
pub use item::WardrobeItem;
pub use outfit::{Outfit, Picks, SeatedDragons, colour_seat};
pub use worlds::{WORLDS, World};
