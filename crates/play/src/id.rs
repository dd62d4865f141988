//! The numbers that name runs and drawn levels in storage.

use std::fmt;

use engine::RandomStream;

/// The largest number that every JSON reader holds exactly.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

/// Names a run from its start: in its save, its record and any backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(u64);

impl RunId {
    pub fn new(random: u64) -> Self {
        Self(random & MAX_NUMBER)
    }

    /// An id for a run that was stored without one. The same parts give it in every release.
    pub fn derived(number: u64, text: &str) -> Self {
        Self::new(RandomStream::new(number, text, 0).next_u64())
    }

    /// Reads what an id displays as, and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::new).filter(|id| id.to_string() == text)
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Identifies one of the player's levels, however it is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SketchId(u64);

impl SketchId {
    pub fn new(random: u64) -> Self {
        Self(random & MAX_NUMBER)
    }

    /// The id for another drawing that came with this id. Every browser derives the same one.
    pub fn derived(self, text: &str) -> Self {
        Self::new(RandomStream::new(self.0, text, 0).next_u64())
    }

    /// Accepts only the exact text that an id displays as.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::new).filter(|id| id.to_string() == text)
    }
}

impl fmt::Display for SketchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
