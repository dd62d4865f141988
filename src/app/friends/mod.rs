//! The player's name, and the table of the friends who have sent their run of a daily game.

mod name;
mod rows;
mod summary;
mod tables;

pub use name::{NameField, NamePrompt};
pub use rows::name_of;
pub use summary::FriendsSummary;
pub use tables::FriendsTables;
