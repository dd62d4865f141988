//! The Help dialog.

mod dialog;
mod pictures;

pub use dialog::HelpDialog;
