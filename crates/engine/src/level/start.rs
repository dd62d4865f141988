use crate::spawn::Spawn;
use crate::{Cell, Direction, Skill};

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Rival(Skill),
}

impl Player {
    /// Codes store a player as its index in this list, so new ones go at the end.
    pub const ALL: [Self; 4] = [
        Self::Person,
        Self::Rival(Skill::Easy),
        Self::Rival(Skill::Normal),
        Self::Rival(Skill::Hard),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Rival(skill) => skill.name(),
        }
    }
}

/// Where a snake begins. Its body lies straight behind its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub player: Player,
    pub head: Cell,
    pub heading: Direction,
    pub length: u8,
}

impl Start {
    /// The snake's cells, from the head back. Some may lie off the board.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (rows, cols) = self.heading.opposite().offset();
        let behind = move |cell: &Cell| {
            Some(Cell::new(cell.row.checked_add_signed(rows)?, cell.col.checked_add_signed(cols)?))
        };
        std::iter::successors(Some(self.head), behind).take(self.length.into())
    }
}

impl From<Start> for Spawn {
    fn from(Start { head, heading, length, .. }: Start) -> Self {
        Self::straight(head, heading, length.into())
    }
}
