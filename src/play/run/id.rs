use std::fmt;

use crate::game::Dice;
use crate::play::profile::MAX_NUMBER;

/// Names a run from its start: in its save, its record and any backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(u64);

impl RunId {
    pub fn new(random: u64) -> Self {
        Self(random & MAX_NUMBER)
    }

    /// For a run from before there were ids. The same parts give the same id in every release.
    pub fn derived(number: u64, text: &str) -> Self {
        Self::new(Dice::new(number, text, 0).next())
    }

    /// Reads what it displays as, and nothing else.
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
