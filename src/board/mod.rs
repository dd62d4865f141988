//! [`SnakeBoard`], which is the whole of Classic and needs no context.
//!
//! | file | holds |
//! |---|---|
//! | `snake_board.rs` | the component, with its game-state signal and its interval |
//! | `keys.rs`, `swipes.rs` | the keydown handler and the swipes, which make intents |
//! | `controls.rs` | the one place that writes to the signal |
//! | `grid.rs`, `painter.rs` | the CSS grid and its emoji |
//! | `panels.rs`, `dialog.rs`, `words.rs` | the score, the main button, the dialog and their texts |
//! | `hosting.rs` | how a whole app is built round it |

mod controls;
mod dialog;
mod grid;
mod hosting;
mod keys;
mod painter;
mod panels;
mod snake_board;
mod swipes;
mod words;

pub use hosting::{Elements, Host, Hosting, Slot};
pub use snake_board::SnakeBoard;
pub use words::BoardWords;
