use std::fmt;

/// A place in a text, counted in characters from 1, as editors show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const FIRST: Self = Self { line: 1, column: 1 };

    pub fn error(self, cause: impl fmt::Display) -> TextError {
        TextError { position: self, cause: cause.to_string() }
    }
}

/// Why a text is no level. It displays as a sentence for the player, with the line and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextError {
    position: Position,
    cause: String,
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}, column {}: {}", self.position.line, self.position.column, self.cause)
    }
}

impl std::error::Error for TextError {}

/// The start of what a player wrote, for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("“{}”", text.chars().take(40).collect::<String>())
}
