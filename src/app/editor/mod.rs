//! The level editor, and the list of the player's levels. [`play::editor`] has what each stroke
//! and key does.

mod actions;
mod drawing;
mod export;
mod handle;
mod import;
mod keystroke;
mod my_levels;
mod palette;
mod screen;
mod settings;

pub use my_levels::MyLevelsScreen;
pub use screen::EditorScreen;
