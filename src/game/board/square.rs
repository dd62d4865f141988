use crate::game::Direction;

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
pub(crate) struct Square {
    /// The tile that it has when no snake is on it.
    pub(super) ground: Tile,
    /// Whether it has terrain, an item or an apple.
    pub(super) is_furnished: bool,
    /// Whether a body that lies here can always be crossed.
    pub(super) is_porous: bool,
    /// The segments on it, and those of them that are solid.
    pub(super) segments: u16,
    pub(super) solid_segments: u16,
    /// How many of them are joined to another on each side.
    pub(super) links: [u8; 4],
    /// The place in the board's list of the snake that last came here.
    pub snake: u8,
}

impl Square {
    pub(super) const EMPTY: Self = Self {
        ground: Tile::Free,
        is_furnished: false,
        is_porous: false,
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
    pub fn is_contested(&self) -> bool {
        self.solid_segments > 1
    }

    pub fn is_linked(&self, way: Direction) -> bool {
        self.links[way as usize] > 0
    }

    pub(super) fn is_free(&self) -> bool {
        self.segments == 0 && matches!(self.ground, Tile::Free)
    }
}
