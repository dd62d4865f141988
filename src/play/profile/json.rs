//! Reading and writing the JSON of stored documents.
//!
//! A value stays as its text until it is asked for, so that no file can take much more memory than
//! its own size. `docs/performance.md` says why this is not serde.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use hifijson::str::{Lex as _, LexAlloc as _};
use hifijson::token::Lex as _;
use hifijson::{Expect, SliceLexer};

const MAX_DEPTH: usize = 16;
/// Far more than any object has whose fields are looked up by name.
const MAX_FIELDS: usize = 100;

/// The largest number that every JSON reader holds exactly.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

/// Why a document could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotJson,
    /// This field is missing or holds the wrong kind of value.
    Field(&'static str),
    TooNew,
}

impl From<Expect> for ReadError {
    fn from(_: Expect) -> Self {
        Self::NotJson
    }
}

/// The text of one well-formed value.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a str);

/// What can be read from a single value.
pub trait FromJson: Sized {
    fn from_json(json: Json<'_>) -> Option<Self>;
}

impl FromJson for u64 {
    fn from_json(json: Json<'_>) -> Option<Self> {
        json.0.parse().ok().filter(|&number| number <= MAX_NUMBER)
    }
}

impl FromJson for bool {
    fn from_json(json: Json<'_>) -> Option<Self> {
        json.0.parse().ok()
    }
}

impl FromJson for String {
    fn from_json(json: Json<'_>) -> Option<Self> {
        SliceLexer::new(json.0.strip_prefix('"')?.as_bytes()).str_string().ok().map(Cow::into_owned)
    }
}

impl<'a> Json<'a> {
    /// Visits the items of a list, and says whether this is one.
    pub fn items(
        self,
        visit: &mut dyn FnMut(Self) -> Result<(), ReadError>,
    ) -> Result<bool, ReadError> {
        let Some(inside) = self.0.strip_prefix('[') else { return Ok(false) };
        let mut lexer = SliceLexer::new(inside.as_bytes());
        lexer.seq(b']', SliceLexer::ws_peek, |_, lexer| visit(take_value(inside, lexer)?))?;
        Ok(true)
    }

    /// Visits the names and values of an object, and says whether this is one.
    pub fn entries<E: From<ReadError> + From<Expect>>(
        self,
        visit: &mut dyn FnMut(Cow<'a, str>, Self) -> Result<(), E>,
    ) -> Result<bool, E> {
        let Some(inside) = self.0.strip_prefix('{') else { return Ok(false) };
        let mut lexer = SliceLexer::new(inside.as_bytes());
        lexer.seq(b'}', SliceLexer::ws_peek, |_, lexer| {
            lexer.expect(SliceLexer::ws_peek, b'"').ok_or(ReadError::NotJson)?;
            let name = lexer.str_string().map_err(|_| ReadError::NotJson)?;
            lexer.expect(SliceLexer::ws_peek, b':').ok_or(ReadError::NotJson)?;
            visit(name, take_value(inside, lexer)?)
        })?;
        Ok(true)
    }

    /// Anything but an object reads as one without fields.
    pub fn fields(self) -> Result<Fields<'a>, ReadError> {
        let mut fields = Vec::new();
        self.entries::<ReadError>(&mut |name, value| {
            if fields.len() < MAX_FIELDS {
                fields.push((name, value));
            }
            Ok(())
        })?;
        Ok(Fields(fields))
    }
}

/// Checks that the whole of `text` is one value.
pub fn parse(text: &str) -> Result<Json<'_>, ReadError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    SliceLexer::new(text.as_bytes())
        .exactly_one(SliceLexer::ws_peek, |_, lexer| take_value(text, lexer))
}

/// The next value of a `lexer` that began at the start of `text`.
fn take_value<'a>(text: &'a str, lexer: &mut SliceLexer<'a>) -> Result<Json<'a>, ReadError> {
    lexer.eat_whitespace();
    let start = text.len() - lexer.as_slice().len();
    skip_value(lexer, MAX_DEPTH)?;
    text.get(start..text.len() - lexer.as_slice().len()).map(Json).ok_or(ReadError::NotJson)
}

/// hifijson's own way to skip a value has no limit on its depth, and so can overflow the stack.
fn skip_value(lexer: &mut SliceLexer<'_>, depth: usize) -> Result<(), ReadError> {
    let depth = depth.checked_sub(1).ok_or(ReadError::NotJson)?;
    match lexer.ws_peek().ok_or(ReadError::NotJson)? {
        b'[' => lexer.discarded().seq(b']', SliceLexer::ws_peek, |_, item| skip_value(item, depth)),
        b'{' => lexer.discarded().seq(b'}', SliceLexer::ws_peek, |_, lexer| {
            lexer.expect(SliceLexer::ws_peek, b'"').ok_or(ReadError::NotJson)?;
            lexer.str_ignore().map_err(|_| ReadError::NotJson)?;
            lexer.expect(SliceLexer::ws_peek, b':').ok_or(ReadError::NotJson)?;
            skip_value(lexer, depth)
        }),
        next => hifijson::ignore::parse(next, lexer).map_err(|_| ReadError::NotJson),
    }
}

/// The fields of an object.
pub struct Fields<'a>(Vec<(Cow<'a, str>, Json<'a>)>);

impl<'a> Fields<'a> {
    pub fn find(&self, name: &str) -> Option<Json<'a>> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| *value)
    }

    pub fn required<T: FromJson>(&self, name: &'static str) -> Result<T, ReadError> {
        self.find(name).and_then(T::from_json).ok_or(ReadError::Field(name))
    }

    /// A field that takes its default when it is missing, though not when it is wrong.
    pub fn optional<T: FromJson + Default>(&self, name: &'static str) -> Result<T, ReadError> {
        if self.find(name).is_some() { self.required(name) } else { Ok(T::default()) }
    }

    /// Visits the items of a list that must be there.
    pub fn each(
        &self,
        name: &'static str,
        visit: &mut dyn FnMut(Json<'a>) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let list = self.find(name).ok_or(ReadError::Field(name))?;
        list.items(visit)?.then_some(()).ok_or(ReadError::Field(name))
    }

    /// The version, unless it is past `newest`.
    pub fn version(&self, newest: u64) -> Result<u64, ReadError> {
        match self.required("version")? {
            0 => Err(ReadError::Field("version")),
            version if version > newest => Err(ReadError::TooNew),
            version => Ok(version),
        }
    }
}

/// Writes the fields of an object or the items of a list, with commas between them.
#[derive(Default)]
pub struct Writer(String);

impl Writer {
    /// Adds an item that already displays as JSON.
    pub fn item(&mut self, json: &dyn Display) -> &mut Self {
        let comma = if self.0.is_empty() { "" } else { "," };
        // Writing to a `String` cannot fail.
        _ = write!(self.0, "{comma}{json}");
        self
    }

    pub fn field(&mut self, name: &str, json: &dyn Display) -> &mut Self {
        self.item(&format_args!("{}:{json}", quoted(name)))
    }

    /// Leaves the field out unless `is_needed`, for a reader that knows its default.
    pub fn field_if(&mut self, is_needed: bool, name: &str, json: &dyn Display) -> &mut Self {
        if is_needed { self.field(name, json) } else { self }
    }

    /// Adds a field that is left out when it is false.
    pub fn flag(&mut self, name: &str, flag: bool) -> &mut Self {
        self.field_if(flag, name, &true)
    }

    pub fn object(&self) -> String {
        format!("{{{}}}", self.0)
    }

    pub fn list(&self) -> String {
        format!("[{}]", self.0)
    }
}

/// hifijson's own writer leaves some control characters bare, which is not JSON.
pub fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => _ = write!(json, "\\{character}"),
            ..' ' => _ = write!(json, "\\u{:04x}", u32::from(character)),
            _ => json.push(character),
        }
    }
    json + "\""
}
