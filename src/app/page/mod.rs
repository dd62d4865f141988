//! The page round the board: its root, its address, its screens and its dialogs.

mod address_bar;
mod dialogs;
pub mod notices;
mod question;
pub mod question_text;
pub mod root;
pub mod screens;
mod styles;
