use std::ops::RangeInclusive;

/// What makes the snake take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speed {
    /// The clock, once in this many milliseconds (30 to 1000).
    Millis(u16),
    /// A key press.
    Manual,
}

#[doc(hidden)]
impl Speed {
    pub const MILLIS: RangeInclusive<u16> = 30..=1000;

    pub const NAMED: [(&'static str, Self); 6] = [
        ("stroll", Self::Millis(600)),
        ("slow", Self::Millis(200)),
        ("normal", Self::Millis(150)),
        ("fast", Self::Millis(100)),
        ("blaze", Self::Millis(60)),
        ("manual", Self::Manual),
    ];

    /// Reads a speed's name in links, or its milliseconds a step.
    pub fn parse(text: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(name, _)| *name == text).map(|(_, speed)| *speed);
        named.or(text.parse().ok().filter(|millis| Self::MILLIS.contains(millis)).map(Self::Millis))
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, speed)| *speed == self).map(|(name, _)| *name)
    }

    pub fn millis(self) -> Option<u16> {
        match self {
            Self::Millis(millis) => Some(millis),
            Self::Manual => None,
        }
    }
}
