//! JSON that stays as borrowed text until it is needed, so that no file takes much more memory than
//! its own size.

use std::fmt;

use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::error::ReadError;

const MAX_DEPTH: usize = 16;
/// No document has nearly this many fields, so any further ones are ignored.
const MAX_FIELDS: usize = 100;

/// The text of one well-formed value.
#[derive(Clone, Copy)]
pub struct RawJson<'a>(pub &'a RawValue);

impl<'a> RawJson<'a> {
    /// Checks that the whole of `text` is one value, after any byte-order mark.
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if is_too_deep(text) {
            return Err(ReadError::NotJson);
        }
        serde_json::from_str(text).map(Self).map_err(|_| ReadError::NotJson)
    }

    pub fn text(self) -> &'a str {
        self.0.get()
    }

    pub fn string(self) -> Option<String> {
        serde_json::from_str(self.starting_with('"')?.get()).ok()
    }

    /// The first `limit` items, if this is a list.
    pub fn items(self, limit: usize) -> Option<Vec<Self>> {
        self.starting_with('[')?.deserialize_seq(FirstItems(limit)).ok()
    }

    /// The first `limit` names and values, if this is an object.
    pub fn entries(self, limit: usize) -> Option<Vec<(String, Self)>> {
        self.starting_with('{')?.deserialize_map(FirstEntries(limit)).ok()
    }

    /// The values of those of `names` that this object has. Any other value has no fields.
    pub fn fields(self, names: &[&'static str]) -> Vec<(&'static str, Self)> {
        let entries = self.entries(MAX_FIELDS).unwrap_or_default();
        let find = |name| entries.iter().find(|(other, _)| other == name).map(|(_, value)| *value);
        names.iter().filter_map(|&name| Some((name, find(name)?))).collect()
    }

    pub fn field(self, name: &'static str) -> Option<Self> {
        self.fields(&[name]).pop().map(|(_, value)| value)
    }

    /// The type is checked first because serde_json quotes a string of the wrong type in its error.
    fn starting_with(self, opening: char) -> Option<&'a RawValue> {
        self.text().starts_with(opening).then_some(self.0)
    }
}

/// serde_json has no limit on the depth of a raw value, and spends memory on each level.
fn is_too_deep(text: &str) -> bool {
    let (mut bytes, mut depth, mut is_in_string) = (text.bytes(), 0_usize, false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            _ if is_in_string => is_in_string = byte != b'"',
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ if depth == MAX_DEPTH && !byte.is_ascii_whitespace() => return true,
            b'[' | b'{' => depth += 1,
            b'"' => is_in_string = true,
            _ => {}
        }
    }
    false
}

/// Keeps this many items of a list, and skips the rest.
struct FirstItems(usize);

impl<'a> Visitor<'a> for FirstItems {
    type Value = Vec<RawJson<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() < self.0 {
                items.push(RawJson(item));
            }
        }
        Ok(items)
    }
}

/// Keeps this many entries of an object, and skips the rest.
struct FirstEntries(usize);

impl<'a> Visitor<'a> for FirstEntries {
    type Value = Vec<(String, RawJson<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((name, value)) = object.next_entry()? {
            if entries.len() < self.0 {
                entries.push((name, RawJson(value)));
            }
        }
        Ok(entries)
    }
}
