//! Reading and writing the JSON of stored documents.
//!
//! hifijson leaves numbers as text, which keeps float parsing and printing out of the download.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};

const MAX_DEPTH: usize = 16;

/// The largest number that every JSON reader holds exactly.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

pub type Json<'a> = Value<&'a str, Cow<'a, str>>;

/// Why a document could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotJson,
    /// This field is missing or holds the wrong kind of value.
    Field(&'static str),
    TooNew,
}

pub fn parse(text: &str) -> Result<Json<'_>, Flaw> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut lexer = SliceLexer::new(text.as_bytes());
    let value =
        lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(MAX_DEPTH, next, lexer));
    value.map_err(|_| Flaw::NotJson)
}

pub fn number(json: &Json<'_>) -> Option<u64> {
    match json {
        Value::Number((digits, _)) => digits.parse().ok().filter(|&number| number <= MAX_NUMBER),
        _ => None,
    }
}

pub fn text<'a>(json: &'a Json<'_>) -> Option<&'a str> {
    match json {
        Value::String(text) => Some(text),
        _ => None,
    }
}

/// Reads the fields of an object. Anything else reads as an object without fields.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a [(Cow<'a, str>, Json<'a>)]);

impl<'a> Fields<'a> {
    pub fn of(json: &'a Json<'a>) -> Self {
        match json {
            Value::Object(fields) => Self(fields),
            _ => Self(&[]),
        }
    }

    fn get(self, name: &str) -> Option<&'a Json<'a>> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| value)
    }

    pub fn check_version(self, newest: u64) -> Result<(), Flaw> {
        match self.number("version")? {
            0 => Err(Flaw::Field("version")),
            version if version > newest => Err(Flaw::TooNew),
            _ => Ok(()),
        }
    }

    pub fn number(self, name: &'static str) -> Result<u64, Flaw> {
        self.get(name).and_then(number).ok_or(Flaw::Field(name))
    }

    pub fn text(self, name: &'static str) -> Result<&'a str, Flaw> {
        self.get(name).and_then(text).ok_or(Flaw::Field(name))
    }

    pub fn flag(self, name: &'static str) -> Result<bool, Flaw> {
        match self.get(name) {
            Some(Value::Bool(flag)) => Ok(*flag),
            _ => Err(Flaw::Field(name)),
        }
    }

    pub fn list(self, name: &'static str) -> Result<&'a [Json<'a>], Flaw> {
        match self.get(name) {
            Some(Value::Array(items)) => Ok(items),
            _ => Err(Flaw::Field(name)),
        }
    }

    pub fn object(self, name: &'static str) -> Result<Self, Flaw> {
        match self.get(name) {
            Some(Value::Object(fields)) => Ok(Self(fields)),
            _ => Err(Flaw::Field(name)),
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
