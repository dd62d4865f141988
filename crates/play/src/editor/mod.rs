//! Drawing a level: a sketch, the selected tools, and what can be undone. It needs no browser.

mod brush;
mod edit;
mod keys;
mod open_level;
mod saved_sketch;
mod setting;
mod state;
mod symmetry;
mod tool;
mod undo;

#[cfg(test)]
mod tests;

pub use brush::Brush;
pub use edit::Edit;
pub use keys::Keystroke;
pub use open_level::{EditorIntent, EditorState};
pub use saved_sketch::SavedSketch;
pub use setting::Setting;
pub use state::Editor;
pub use symmetry::Symmetry;
pub use tool::Tool;
