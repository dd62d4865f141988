//! JSON that stays as borrowed text until it is needed, so that no file takes much more memory than
//! its own size.
//!
//! serde_json is asked only for raw values. Any other type brings its code and tables for floats
//! into the download, and no document has a float.

use serde_json::Deserializer;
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
        escape8259::unescape(self.text().strip_prefix('"')?.strip_suffix('"')?).ok()
    }

    /// The first `limit` items, if this is a list.
    pub fn items(self, limit: usize) -> Option<Vec<Self>> {
        Some(values_in(self.text().strip_prefix('[')?).take(limit).collect())
    }

    /// The first `limit` names and values, if this is an object.
    pub fn entries(self, limit: usize) -> Option<Vec<(String, Self)>> {
        let mut values = values_in(self.text().strip_prefix('{')?);
        let pairs = std::iter::from_fn(|| Some((values.next()?, values.next()?)));
        pairs.take(limit).map(|(name, value)| Some((name.string()?, value))).collect()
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
}

/// The values that follow the opening bracket of a list or an object that is known to be well formed.
fn values_in(mut text: &str) -> impl Iterator<Item = RawJson<'_>> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches([',', ':', ' ', '\t', '\n', '\r']);
        let mut stream = Deserializer::from_str(text).into_iter();
        // The closing bracket is no value, and so ends them.
        let value = stream.next()?.ok()?;
        text = &text[stream.byte_offset()..];
        Some(RawJson(value))
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(values: impl IntoIterator<Item = RawJson<'static>>) -> Vec<&'static str> {
        values.into_iter().map(RawJson::text).collect()
    }

    #[test]
    fn a_list_gives_each_item_whole_however_it_is_spaced() {
        let list = RawJson::parse("[1,true ,\r\n\t\"a,]\", [2,[]],{\"b\":-1.5e3},null]").unwrap();
        let items = ["1", "true", "\"a,]\"", "[2,[]]", "{\"b\":-1.5e3}", "null"];
        assert_eq!(texts(list.items(9).unwrap()), items);
        assert_eq!(texts(list.items(2).unwrap()), items[..2]);
        assert!(RawJson::parse("[ ]").unwrap().items(9).unwrap().is_empty());
        assert!(list.entries(9).is_none() && list.string().is_none());
    }

    #[test]
    fn an_object_gives_its_names_unescaped() {
        let object = RawJson::parse(r#"{ "a\":" : 1,"\ud83d\udc32":{"c":2}}"#).unwrap();
        let (names, values): (Vec<_>, Vec<_>) = object.entries(9).unwrap().into_iter().unzip();
        assert_eq!(names, ["a\":", "🐲"]);
        assert_eq!(texts(values), ["1", r#"{"c":2}"#]);
        assert!(object.items(9).is_none());
    }

    #[test]
    fn half_of_a_surrogate_pair_is_no_string() {
        assert_eq!(RawJson::parse(r#""\ud83d""#).unwrap().string(), None);
    }
}
