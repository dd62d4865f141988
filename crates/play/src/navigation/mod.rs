//! Where the player is: the screen, the dialog over it, and how the board is drawn.

mod back_stack;
mod dialog;
mod history;
mod intent;
mod screen;
mod state;
mod view;

pub(crate) use back_stack::{BackStack, Place};
pub use dialog::{OpenDialog, Question, RunChange};
pub use history::{HistoryEntry, HistoryMove};
pub use intent::NavigationIntent;
pub use screen::Screen;
pub use state::Navigation;
pub use view::View;
