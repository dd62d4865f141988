//! A level as a text picture, which `docs/levels.md` describes.

mod chat;
mod document;
mod error;
mod lines;
mod picture;
mod settings;
mod values;

pub use error::{TextError, TextFlaw, ValueType};
pub use settings::SETTING_NAMES;
