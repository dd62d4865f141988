use std::fmt;

/// Why a document could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotJson,
    /// This field is missing or holds the wrong kind of value.
    Field(&'static str),
    TooNew,
}

/// The error of deserializing. Unlike `serde_json::Error`, it never copies the value that is wrong,
/// which may be megabytes long.
#[derive(Debug, Default)]
pub struct InvalidValue {
    /// The innermost field that holds the value, once that is known.
    field: Option<&'static str>,
}

impl InvalidValue {
    pub fn within(self, field: &'static str) -> Self {
        Self { field: self.field.or(Some(field)) }
    }
}

impl serde::de::Error for InvalidValue {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::default()
    }

    fn missing_field(field: &'static str) -> Self {
        Self { field: Some(field) }
    }
}

impl std::error::Error for InvalidValue {}

impl fmt::Display for InvalidValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.field.unwrap_or_default())
    }
}

impl From<InvalidValue> for ReadError {
    fn from(error: InvalidValue) -> Self {
        error.field.map_or(Self::NotJson, Self::Field)
    }
}
