//! Drawing a level: a sketch, the selected tools, and what can be undone. It needs no browser.
//!
//! [`Pointers`] and [`Keystroke`] turn what the author does into [`Edit`]s, which the [`Editor`]
//! carries out. [`EditorState`] keeps the result stored.

mod advice;
mod brush;
mod drawing;
mod edit;
mod keys;
mod naming;
mod open_level;
mod pointers;
mod saved_sketch;
mod setting;
mod state;
mod stroke;
mod symmetry;
mod tool;
mod undo;
mod viewport;
mod wheel;

#[cfg(test)]
mod tests;

pub use advice::how_to_mend;
pub use brush::Brush;
pub use edit::Edit;
pub use keys::{Focus, Keystroke};
pub use naming::{file_name, shown_title};
pub use open_level::{EditorIntent, EditorState};
pub use pointers::{Contact, Device, PointerInput, Pointers, Purpose};
pub use saved_sketch::SavedSketch;
pub use setting::Setting;
pub use state::Editor;
pub use symmetry::Symmetry;
pub use tool::Tool;
pub use viewport::{Placement, Point, ViewChange};
