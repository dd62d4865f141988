use std::fmt;

use super::{Level, Thing};
use crate::game::{Cell, RulesError};

/// Why a sketch is no level. It displays as a sentence for the player, and `cell` is for pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelError {
    pub flaw: Flaw,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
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
    /// It needs the twist with this name.
    NeedsTwist(Thing, &'static str),
    /// It makes no sense with the twists, for this reason.
    Unsuited(Thing, RulesError),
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

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self.flaw {
            Flaw::LongTitle => &format!("A title has at most {} characters.", Level::LONGEST_TITLE),
            Flaw::UntidyTitle => "A title is one line, with no space at either end.",
            Flaw::Rules(refusal) => &refusal.to_string(),
            Flaw::TooManyApples => "A level keeps 0 to 10 apples out.",
            Flaw::WrongCellCount => "The picture does not have the level's size.",
            Flaw::GoalOutOfRange => {
                "A goal is 1 to 999 apples, an exit after 0 to 99 apples, or 1 to 9999 steps."
            }
            Flaw::NoStart => "There is no start.",
            Flaw::TooManyStarts => "A level has at most four starts.",
            Flaw::FirstIsRival => "The first snake must be a person's.",
            Flaw::MixedRivals => "Rivals come after the people, and all have the same skill.",
            Flaw::NoRival => "The goal is to beat the rivals, but there is only one snake.",
            Flaw::NeedlessRival => "With a second snake, the goal must be to beat the rivals.",
            Flaw::PeopleAtManual => "Manual speed is for one person.",
            Flaw::NoRoomForSnake => "This snake needs bare floor for its head and its body.",
            Flaw::NoRoomForAddedSnake => {
                "A twist starts another snake here, which needs bare floor."
            }
            Flaw::NoWayToGo => "This snake has no way to go.",
            Flaw::NoExit => "The goal is to reach the exit, but there is none.",
            Flaw::NeedlessExit => "There is an exit, but the goal is not to reach it.",
            Flaw::TooFewApples { drawn, needed } => {
                &format!("The goal needs more apples than are drawn: {needed}, not {drawn}.")
            }
            Flaw::NeedsTwist(thing, twist) => {
                &format!("This {} needs the {twist} twist.", thing.name())
            }
            Flaw::Unsuited(thing, RulesError::Twists(reason)) => {
                &format!("This {} does not go with the twists: {reason}", thing.name())
            }
            Flaw::Unsuited(_, refusal) => &refusal.to_string(),
            Flaw::HalfGate => "This gate lacks its other lane.",
            Flaw::Ownerless(thing) => &format!("This {} has no apple to belong to.", thing.name()),
            Flaw::WalledIn(thing) => &format!("This {} is walled in.", thing.name()),
        };
        f.write_str(sentence)
    }
}

impl std::error::Error for LevelError {}
