use super::Kind;
use super::level::Goal;

/// What holds everywhere on a board for a whole game. Twists amend it before the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laws {
    /// Edges lead to the opposite side.
    pub wraps: bool,
    /// A snake waits where it would crash.
    pub forgives: bool,
    /// How many apples are served together. Each serving counts as one of the rules' apples.
    pub serving: usize,
    /// The cells that an apple adds.
    pub growth: u16,
    /// What juts out on both sides of a straight body, and closes the cells there.
    pub flanks: Option<&'static Kind>,
    /// The greatest of the twists' impacts.
    pub impact: Impact,
    /// With more than one, each snake has its own.
    pub seats: usize,
    /// What wins a level.
    pub goal: Option<Goal>,
    /// Apples appear, and move when they are cut off. If not, those of the level are all there are.
    pub serves: bool,
}

impl Laws {
    pub const PLAIN: Self = Self {
        wraps: false,
        forgives: false,
        serving: 1,
        growth: 1,
        flanks: None,
        impact: Impact::Light,
        seats: 1,
        goal: None,
        serves: true,
    };
}

/// How far a twist changes the ways across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Impact {
    /// Every way of the plain game stays open, and every apple lies still and can be eaten.
    Light,
    /// Things move or appear, but no cell is ever cut off or left a dead end.
    Moderate,
    /// Anything else. The engine then sees to it that apples can be reached, and look-ahead takes
    /// more care.
    Heavy,
}
