/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The snake covers every cell that is not a block, or has met a level's goal or won a match.
    Won,
    /// The snake ran off the board.
    HitWall,
    /// The snake ran into a block.
    HitBlock,
    /// The snake ran into itself.
    HitBody,
    /// The snake waits instead of crashing, and has no move left.
    Trapped,
    /// The snake ran into something else that a twist brought, such as a mine.
    HitHazard,
    /// A rival won.
    Beaten,
}
