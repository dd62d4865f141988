//! Reads, checks and compiles the Fluent files in `locales`. None of this runs in the game.
//!
//! The build script of `crates/words` turns English into Rust with it. Its command, `languages`,
//! writes the files that a browser downloads for any other language.

mod catalogue;
mod check;
mod compile;
mod made_up;
mod message;
mod site;

pub use catalogue::Catalogue;
pub use check::{Problem, problems};
pub use compile::{Unit, compile, version};
pub use message::{Message, PLURAL_FORMS, Select};
pub use site::site_files;
