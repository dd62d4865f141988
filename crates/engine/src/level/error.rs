use super::Thing;
use crate::{Cell, RulesError};

/// Why a sketch is no level, and the cell to point at if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub flaw: Flaw,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    LongTitle,
    /// The title would not come back the same from a line of text.
    UntidyTitle,
    Rules(RulesError),
    TooManyApples,
    /// There are more or fewer cells than the size has.
    WrongCellCount,
    GoalOutOfRange,
    NoStart,
    TooManyStarts,
    FirstIsRival,
    MixedRivals,
    NoRival,
    NeedlessRival,
    PeopleAtManual,
    NoRoomForSnake,
    NoRoomForAddedSnake,
    NoWayToGo,
    NoExit,
    NeedlessExit,
    TooFewApples {
        drawn: usize,
        needed: usize,
    },
    /// The thing needs the twist with this link name.
    NeedsTwist(Thing, &'static str),
    /// The thing makes no sense with the twists, for this reason.
    Incompatible(Thing, RulesError),
    HalfGate,
    /// There are more of these than apples to own them.
    Ownerless(Thing),
    WalledIn(Thing),
}

impl Flaw {
    pub(super) fn at(self, cell: Cell) -> LevelError {
        LevelError { flaw: self, cell: Some(cell) }
    }
}

impl From<Flaw> for LevelError {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, cell: None }
    }
}
