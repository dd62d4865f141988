//! Things as data: what each does to a snake, what it is called and how it looks.

use std::{fmt, ptr};

use super::look::{Ink, Paint, Shape, line, solid, wash};
use super::{Cell, Direction, Outcome, Tile};

/// A sort of terrain, item or mark. Declare it as a `static`, since its address tells it apart.
pub(crate) struct Kind {
    /// What its cell has as a class on the page, if anything.
    pub class: &'static str,
    /// What a screen reader calls it. A mark with no name goes unsaid.
    pub name: &'static str,
    pub entry: Entry,
    pub exit: Exit,
    pub interest: Interest,
    pub label: Label,
    /// What [`Board::tile`](super::Board::tile) calls it, as an item that can be entered.
    pub tile: Tile,
    /// As a mark, it is drawn and named in place of its apple.
    pub hides_apple: bool,
    /// How a game ends on it, and the sentence that says so.
    pub outcome: Outcome,
    pub epitaph: &'static str,
    pub art: &'static [Ink],
    pub shape: Shape,
    /// How many times larger than described its shape is drawn.
    pub scale: i8,
}

impl Kind {
    /// What a kind is where it does not say otherwise: unseen and harmless.
    pub const PLAIN: Self = Self {
        class: "",
        name: "",
        entry: Entry::Open,
        exit: Exit::Any,
        interest: Interest::None,
        label: Label::Hidden,
        tile: Tile::Item,
        hides_apple: false,
        outcome: Outcome::HitHazard,
        epitaph: "",
        art: &[],
        shape: &[],
        scale: 1,
    };

    /// Whether it bounds the board, so that no twist lets a snake through it.
    pub fn is_wall(&self) -> bool {
        self.outcome == Outcome::HitWall
    }

    /// One of this kind, facing up.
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
        f.write_str(if self.name.is_empty() { self.class } else { self.name })
    }
}

/// What meets a head that comes to a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Open,
    /// Open, even where a body lies on it.
    Crossing,
    Solid,
    /// Solid on the side that it faces.
    Guarded,
    /// It gives way if there is room behind it, and is solid if not.
    Pushed,
    /// Solid from the sides. From in front or behind, it leads to the cell on its right.
    Shunting,
    /// Solid, and so are the eight cells round it.
    Bursting,
}

impl Entry {
    pub fn is_closed_all_round(self) -> bool {
        matches!(self, Self::Solid | Self::Pushed | Self::Bursting)
    }
}

/// The ways by which a head may leave a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Any,
    Straight,
    /// The way that it faces, unless that is back.
    Facing,
}

/// What a thing means to someone who is choosing a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interest {
    /// It matters only when it lies ahead.
    None,
    /// It matters when it is near.
    Nearby,
    /// It matters when it is near, and is best gone round.
    Shunned,
    /// It matters at any distance, and shines in the dark.
    Notable,
    /// The same, and the way to an apple leads through it.
    Sought,
}

/// How a piece's value shows: as a number when flat, and as that many beads in 3D.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Hidden,
    Count(Paint),
    /// It tells which pieces belong together, so a lone pair needs none.
    Pair(Paint),
}

/// One thing of some kind: terrain or an item on a cell, or a mark on an apple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub kind: &'static Kind,
    pub facing: Direction,
    /// A number whose meaning is its twist's to give.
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

    pub fn valued(self, value: u8) -> Self {
        Self { value, ..self }
    }

    pub fn owned_by(self, apple: u32) -> Self {
        Self { owner: Some(apple), ..self }
    }

    pub fn is(&self, kind: &Kind) -> bool {
        self.kind == kind
    }

    pub fn is_solid(&self) -> bool {
        !self.is_faint && self.kind.entry.is_closed_all_round()
    }

    /// For a lane of a gate on `cell`, the cell of the other lane.
    pub fn other_lane(&self, cell: Cell) -> Option<Cell> {
        (self.kind.entry == Entry::Shunting).then(|| cell.shifted(self.facing.clockwise().offset()))
    }

    /// Whether it stops a head that comes to it going `way`.
    pub fn stops(&self, way: Direction) -> bool {
        match self.kind.entry {
            Entry::Guarded => way == self.facing.opposite(),
            Entry::Shunting => way.is_vertical() != self.facing.is_vertical(),
            _ => self.is_solid(),
        }
    }
}

pub(crate) static WALL: Kind =
    Kind { name: "wall", outcome: Outcome::HitWall, epitaph: "You hit the wall.", ..Kind::PLAIN };

pub(crate) static BODY: Kind = Kind {
    name: "body",
    outcome: Outcome::HitBody,
    epitaph: "You ran into yourself.",
    ..Kind::PLAIN
};

pub(crate) static HEAD: Kind = Kind { name: "head", epitaph: "You met a rival head-on.", ..BODY };

pub(crate) static BLOCK: Kind = Kind {
    class: "block",
    name: "block",
    entry: Entry::Solid,
    outcome: Outcome::HitBlock,
    epitaph: "You hit a block.",
    art: &[wash(Paint::Block, "M-10-10h20v20h-20z"), line(Paint::Block, 3, "M-8-8h16v16h-16z")],
    shape: &[solid(Paint::Block, [0, 24, 0], [47, 28, 47], 7)],
    ..Kind::PLAIN
};
