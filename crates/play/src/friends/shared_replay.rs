use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::name::PlayerName;

/// The code of a replay, with the name of whoever sent it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedReplay {
    pub code: Arc<str>,
    pub by: Option<PlayerName>,
}

impl SharedReplay {
    pub fn nameless(code: impl Into<Arc<str>>) -> Self {
        Self { code: code.into(), by: None }
    }

    /// The end of its link, from the `#` on.
    pub fn fragment(&self) -> String {
        let Some(name) = &self.by else { return format!("#replay={}", self.code) };
        // A chat may take any punctuation for the end of the link, so none is left as it is.
        let name = utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC);
        format!("#replay={}&by={name}", self.code)
    }

    /// The code, and after a space any name.
    pub(crate) fn to_text(&self) -> String {
        match &self.by {
            Some(name) => format!("{} {}", self.code, name.as_str()),
            None => (*self.code).into(),
        }
    }

    pub(crate) fn from_text(text: &str) -> Self {
        let (code, name) = text.split_once(' ').unwrap_or((text, ""));
        Self { code: code.into(), by: PlayerName::new(name) }
    }
}
