/// The `code` and `key` of a keyboard event.
#[derive(Clone, Copy)]
pub struct KeyPress<'a> {
    pub code: &'a str,
    pub key: &'a str,
}

impl KeyPress<'_> {
    /// Some virtual keyboards give no code.
    pub(super) fn position(&self) -> &str {
        match (self.code, self.key) {
            ("", " ") => "Space",
            ("", key) => key,
            (code, _) => code,
        }
    }

    /// The arrow that it is, or that is printed on it, whether Num Lock is on or off.
    pub(super) fn arrow(&self) -> Option<&str> {
        match self.code {
            "Numpad8" => Some("ArrowUp"),
            "Numpad6" => Some("ArrowRight"),
            "Numpad2" => Some("ArrowDown"),
            "Numpad4" => Some("ArrowLeft"),
            _ => Some(self.key).filter(|key| key.starts_with("Arrow")),
        }
    }

    /// The character that the key types, in lower case. On a layout without Latin letters, or while
    /// an input method keeps the character to itself, it is what a US layout has in that place.
    pub fn character(&self) -> Option<String> {
        let is_withheld = matches!(self.key, "Process" | "Unidentified");
        let text = match self.code {
            _ if self.key.is_ascii() && !is_withheld => self.key,
            // Arabic and Persian have a question mark of their own there.
            "Slash" => "?",
            code => code.strip_prefix("Key")?,
        };
        (text.len() == 1 && text != " ").then(|| text.to_ascii_lowercase())
    }
}
