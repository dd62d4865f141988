use crate::Maze;

/// Why a [`Setup`](crate::Setup) was refused. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is shorter than 5 or longer than 64.
    Size,
    /// The step is shorter than 30 ms or longer than 1000 ms.
    Speed,
    /// There are fewer than 1 or more than 10 apples.
    Apples,
    /// The board has no room for this maze.
    TooSmallFor(Maze),
    /// A twist makes no sense with the rest, for the reason given.
    Twists(&'static str),
    /// A match has fewer than 2 or more than 4 snakes, or no player.
    Seats,
    /// A match at Manual speed has more than one player.
    ManualForOne,
}
