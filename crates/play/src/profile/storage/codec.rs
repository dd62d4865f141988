use crate::profile::documents::{Document, DocumentName};
use crate::profile::encoding::{ReadError, to_json};

/// Turns documents into the text that is stored, and back.
pub struct Codec {
    pub(super) parse: fn(DocumentName, &str) -> Result<Document, ReadError>,
    pub(super) write: fn(&Document) -> String,
}

pub static JSON: Codec = Codec { parse: Document::parse, write: to_json };

/// Gives the codec, if there is one yet. Until then, documents are kept in memory.
pub type FindCodec = fn() -> Option<&'static Codec>;
