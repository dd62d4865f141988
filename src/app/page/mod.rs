//! The page round the board: its start, its address, its screens and its dialogs.

mod address_bar;
mod attributes;
mod dialogs;
mod gradual;
mod language;
pub mod notices;
pub mod overlays;
pub mod question;
pub mod question_text;
pub mod screens;
mod slots;
pub mod start;
