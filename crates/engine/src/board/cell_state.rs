use crate::Direction;

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing, or only terrain that can be entered.
    Free,
    /// Any part of a snake.
    Snake,
    /// Any part of an apple that can be eaten.
    Apple,
    /// The bonus creature.
    Bonus,
    /// A block, which ends the game like a wall, or anything else as solid.
    Block,
    /// Any other thing that can be entered, such as a key.
    Item,
}

/// What the board keeps count of for each cell, so that no step has to search a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    /// The cell's tile when no snake is on it.
    pub(super) ground: Tile,
    /// Whether it has terrain, an item or an apple.
    pub(super) has_contents: bool,
    /// Whether a body that lies here can always be crossed.
    pub(super) is_crossable: bool,
    /// The segments on it, and those of them that are solid.
    pub(super) segments: u16,
    pub(super) solid_segments: u16,
    /// How many of them are joined to another on each side.
    pub(super) links: [u8; 4],
    /// The index of the snake that last came here.
    pub snake: u8,
}

impl CellState {
    pub(super) const EMPTY: Self = Self {
        ground: Tile::Free,
        has_contents: false,
        is_crossable: false,
        segments: 0,
        solid_segments: 0,
        links: [0; 4],
        snake: 0,
    };

    pub fn has_snake(&self) -> bool {
        self.segments > 0
    }

    pub fn has_solid_snake(&self) -> bool {
        self.solid_segments > 0
    }

    /// Whether solid segments lie on top of each other.
    pub(crate) fn has_overlap(&self) -> bool {
        self.solid_segments > 1
    }

    pub(crate) fn is_linked(&self, direction: Direction) -> bool {
        self.links[direction as usize] > 0
    }

    pub(super) fn is_free(&self) -> bool {
        self.segments == 0 && matches!(self.ground, Tile::Free)
    }
}
