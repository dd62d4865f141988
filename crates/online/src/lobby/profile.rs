//! What a person tells the others about themselves.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A name and a dragon.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// It is empty for someone who gave none.
    pub name: Name,
    /// It may be empty, or one that this release lacks.
    pub dragon: DragonName,
}

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    /// It has too many characters.
    TooLong,
    /// It has a character that is not allowed.
    Forbidden(char),
}

/// One line of at most 20 characters. It is any text, so it must never be used as markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters that a name has.
    pub const MAX_CHARACTERS: usize = 20;

    /// Trims `text`, and makes each run of white space one space.
    ///
    /// # Errors
    ///
    /// When it is too long, or has a control character or one that reorders the text round it.
    pub fn new(text: &str) -> Result<Self, TextError> {
        let reorders = |letter| matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let line = Vec::from_iter(text.split_whitespace()).join(" ");
        check(&line, Self::MAX_CHARACTERS, |letter| !letter.is_control() && !reorders(letter))?;
        Ok(Self(line))
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What the wardrobe stores a dragon as.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct DragonName(String);

impl DragonName {
    const MAX_CHARACTERS: usize = 24;

    /// # Errors
    ///
    /// When `text` is too long, or has anything but ASCII letters, digits, `-` and `_`.
    pub fn new(text: &str) -> Result<Self, TextError> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        check(text, Self::MAX_CHARACTERS, is_allowed)?;
        Ok(Self(text.into()))
    }

    /// The name to look up in the wardrobe.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn check(text: &str, most: usize, is_allowed: impl Fn(char) -> bool) -> Result<(), TextError> {
    match text.chars().find(|&letter| !is_allowed(letter)) {
        Some(letter) => Err(TextError::Forbidden(letter)),
        None if text.chars().count() > most => Err(TextError::TooLong),
        None => Ok(()),
    }
}

impl TryFrom<String> for Name {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        Self::new(&text)
    }
}

impl TryFrom<String> for DragonName {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        Self::new(&text)
    }
}

/// Serde asks for this. Players never see it.
impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
