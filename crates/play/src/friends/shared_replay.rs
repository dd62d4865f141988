use std::sync::Arc;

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
        let mut fragment = format!("#replay={}", self.code);
        if let Some(name) = &self.by {
            fragment += "&by=";
            // A chat may take any punctuation for the end of the link, so none is left as it is.
            for byte in name.as_str().bytes() {
                match byte.is_ascii_alphanumeric() {
                    true => fragment.push(byte.into()),
                    false => fragment += &format!("%{byte:02X}"),
                }
            }
        }
        fragment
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
