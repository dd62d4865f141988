//! How documents meet serde: the limits on what is read, and errors that name a field.

mod deserializer;
mod entries;
mod error;
mod raw;
mod reading;
mod writing;

pub use entries::Entries;
pub use error::ReadError;
pub use raw::RawJson;
pub use reading::{read, read_field, read_version};
pub use writing::{is_default, to_json, versioned};
