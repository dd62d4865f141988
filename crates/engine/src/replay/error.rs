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
