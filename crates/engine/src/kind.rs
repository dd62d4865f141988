//! Terrain, items and the marks on apples, as data that says what each does to a snake.

use std::{fmt, ptr};

use crate::{Cell, Direction, Outcome, Tile};

/// A sort of terrain, item, mark or ornament. Declare it as a `static`, since its address tells it
/// apart, and list it in `testing/registry.rs`.
pub struct Kind {
    /// The key of its messages, which no other kind has.
    pub id: &'static str,
    pub entry: Entry,
    pub exit: Exit,
    pub interest: Interest,
    pub label: Label,
    /// The tile of its cell, when it is an item that can be entered.
    pub(crate) tile: Tile,
    /// As a mark, it encloses or replaces its apple, so players see and hear of it instead.
    pub covers_apple: bool,
    /// How a game ends when a snake crashes into it.
    pub(crate) outcome: Outcome,
}

impl Kind {
    /// A harmless kind, which a snake passes over.
    pub(crate) const fn new(id: &'static str) -> Self {
        Self {
            id,
            entry: Entry::Open,
            exit: Exit::Any,
            interest: Interest::None,
            label: Label::Hidden,
            tile: Tile::Item,
            covers_apple: false,
            outcome: Outcome::HitHazard,
        }
    }

    /// Whether it bounds the board, so that no twist lets a snake through it.
    pub(crate) fn is_wall(&self) -> bool {
        self.outcome == Outcome::HitWall
    }

    /// A piece of this kind, facing up.
    pub fn piece(&'static self) -> Piece {
        Piece { kind: self, facing: Direction::Up, value: 0, is_faint: false, owner: None }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// What happens to a head that enters a piece's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Open,
    /// The cell is open, even where a body lies on it.
    Crossing,
    Solid,
    /// The piece is solid on the side that it faces.
    Guarded,
    /// The piece slides if there is room behind it, and is solid if not.
    Pushable,
    /// The piece is solid from the sides. From in front or behind, it leads to the cell on its
    /// right.
    LaneSwitch,
    /// The piece is solid, and so are the eight cells round it.
    Exploding,
}

impl Entry {
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Solid | Self::Pushable | Self::Exploding)
    }
}

/// The directions in which a head may leave a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Any,
    Straight,
    /// The head must go the way that the piece faces, unless that is back.
    Facing,
}

/// How much a piece matters to a bot or a listener who is choosing a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    /// It matters only when it lies ahead.
    None,
    /// It matters when it is near.
    Nearby,
    /// It matters when it is near, and is best gone round.
    Avoided,
    /// It matters at any distance, and shines in the dark.
    Notable,
    /// It is notable, and must be collected before some apple can be eaten.
    Required,
}

/// What a piece's value means to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The value is only for its twist.
    Hidden,
    /// The value is a number to show and say, such as the steps left on a fuse.
    Count,
    /// The value is the number of a pair, and tells which pieces belong together.
    Pair,
}

/// An instance of a kind: terrain or an item on a cell, or a mark on an apple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: &'static Kind,
    pub facing: Direction,
    /// The piece's twist decides what this number means.
    pub value: u8,
    /// It can be seen, but for now does nothing. A faint mark makes its whole apple so.
    pub is_faint: bool,
    /// The number of the apple that it leaves the board with.
    pub owner: Option<u32>,
}

impl Piece {
    pub fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub(crate) fn with_value(self, value: u8) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn owned_by(self, apple: u32) -> Self {
        Self { owner: Some(apple), ..self }
    }

    pub(crate) fn is(&self, kind: &Kind) -> bool {
        self.kind == kind
    }

    pub fn is_solid(&self) -> bool {
        !self.is_faint && self.kind.entry.is_solid()
    }

    /// For a lane of a gate on `cell`, the cell of the other lane.
    pub(crate) fn other_lane(&self, cell: Cell) -> Option<Cell> {
        (self.kind.entry == Entry::LaneSwitch)
            .then(|| cell.shifted(self.facing.clockwise().offset()))
    }

    /// Whether it stops a head that comes to it going `direction`.
    pub(crate) fn stops(&self, direction: Direction) -> bool {
        match self.kind.entry {
            Entry::Guarded => direction == self.facing.opposite(),
            Entry::LaneSwitch => direction.is_vertical() != self.facing.is_vertical(),
            _ => self.is_solid(),
        }
    }
}

pub static WALL: Kind = Kind { outcome: Outcome::HitWall, ..Kind::new("wall") };

pub static BODY: Kind = Kind { outcome: Outcome::HitBody, ..Kind::new("body") };

pub static HEAD: Kind = Kind { id: "head", ..BODY };

pub static BLOCK: Kind =
    Kind { entry: Entry::Solid, outcome: Outcome::HitBlock, ..Kind::new("block") };
