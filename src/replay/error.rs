use std::fmt;

/// Why a replay was refused. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It has over 5,000,000 steps, or over 1 MB of code.
    TooLong,
    /// The code holds a character outside `A-Z a-z 0-9 - _`.
    StrayCharacter,
    /// The checksum or the layout is wrong.
    Damaged,
    /// It uses a version, mode, maze, twist or piece of a level that this release lacks.
    TooNew,
    /// The rules do not allow its settings or one of its steps.
    Impossible,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This replay ")?;
        f.write_str(match self {
            Self::TooLong => "is too long: the limits are 5,000,000 steps and 1 MB of code.",
            Self::StrayCharacter => "is damaged: a code holds only A-Z, a-z, 0-9, - and _.",
            Self::Damaged => "is damaged: its code was cut short or altered.",
            Self::TooNew => "needs a newer version of the game. Reload to update.",
            Self::Impossible => "describes a game that the rules do not allow.",
        })
    }
}

impl std::error::Error for ReplayError {}
