//! The level editor, and the list of the player's levels. [`play::editor`] has what each stroke
//! and key does.

mod actions;
mod devices;
mod drawing;
mod export;
mod handle;
mod import;
mod my_levels;
mod number_field;
mod palette;
mod screen;
mod settings;
mod status;
mod tool_button;
mod toolbar;

pub use my_levels::MyLevelsScreen;
pub use screen::EditorScreen;
