//! The query and fragment of a link.

mod address;
mod parameters;
mod query;
mod reading;

pub use address::Link;
pub use query::{parse_setup, query_of, speed_text};
