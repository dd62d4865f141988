use crate::level::Flaw;

/// Why a text is no level, and where. Lines and columns count characters from 1, as editors do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    pub line: usize,
    pub column: usize,
    pub flaw: TextFlaw,
}

/// What is wrong with a level's text. A `char` is a snake's letter, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextFlaw {
    TooLong,
    NoHeading,
    /// The heading has a version that this release lacks.
    TooNew,
    /// It holds the start of the name that was written.
    UnknownSetting(String),
    DuplicateSetting(&'static str),
    /// `value` is the start of what was written.
    BadValue {
        setting: &'static str,
        value: String,
        expected: ValueType,
    },
    NoGoal,
    SnakeNotDrawn(char),
    SnakeDrawnTwice(char),
    SnakeSkipped {
        drawn: char,
        missing: char,
    },
    SnakeWithoutSetting(char),
    /// This character stands for nothing in a picture.
    UnknownGlyph(char),
    NoPicture,
    PictureTooLarge,
    UnevenRow {
        width: usize,
        expected: usize,
    },
    /// The text was read, but its sketch is no level.
    Level(Flaw),
}

/// What a setting accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    Goal,
    Speed,
    Twists,
    Apples,
    Seed,
    Snake,
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const FIRST: Self = Self { line: 1, column: 1 };

    pub fn error(self, flaw: TextFlaw) -> TextError {
        TextError { line: self.line, column: self.column, flaw }
    }
}

/// As much of what a player wrote as an error quotes.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
