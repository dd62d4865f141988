use crate::Kind;
use crate::level::Goal;

/// The constants of a game, which the engine works out from the scenario. No player chooses them:
/// twists adjust them before the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mechanics {
    /// Edges lead to the opposite side.
    pub(crate) wraps: bool,
    /// A snake waits where it would crash.
    pub(crate) waits_at_crash: bool,
    /// How many apples are placed together. Each batch counts as one of the rules' apples.
    pub(crate) batch_size: usize,
    /// The cells that an apple adds to a snake.
    pub growth: u16,
    /// What sticks out on both sides of a straight body, and makes the cells there deadly.
    pub side_hazard: Option<&'static Kind>,
    /// The greatest of the twists' impacts.
    pub impact: Impact,
    /// How many seats steer the snakes.
    pub(crate) seats: usize,
    /// What wins a level.
    pub goal: Option<Goal>,
    /// New apples appear, and those that are cut off move. If not, a level has only its drawn ones.
    pub(crate) refills_apples: bool,
    /// Apples add their points to the score.
    pub(crate) has_points: bool,
    /// Each block of the maze has another across the centre from it.
    pub(crate) has_symmetric_maze: bool,
    /// The level began with too many pieces for a view to draw one by one. No rule depends on it.
    pub is_crowded: bool,
}

impl Mechanics {
    /// The mechanics of a game with one seat, no twist and no level.
    pub(crate) const PLAIN: Self = Self {
        wraps: false,
        waits_at_crash: false,
        batch_size: 1,
        growth: 1,
        side_hazard: None,
        impact: Impact::Light,
        seats: 1,
        goal: None,
        refills_apples: true,
        has_points: true,
        has_symmetric_maze: false,
        is_crowded: false,
    };
}

/// How much a twist changes the routes across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impact {
    /// Every route of the plain game stays open, and every apple lies still and can be eaten.
    Light,
    /// Things move or appear, but no cell is ever cut off or left a dead end.
    Moderate,
    /// Anything may happen. The engine then sees to it that apples can be reached, and bots take
    /// more care.
    Heavy,
}
