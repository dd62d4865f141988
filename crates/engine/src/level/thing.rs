use std::fmt;

use super::exit::EXIT;
use super::form::{Form, TwistRelation};
use crate::{Cell, Direction, Entry, Exit, Piece, Twist};

/// Something that can be drawn on a cell, as its index in the palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Thing(pub(super) u8);

/// What tells a thing from the others with its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// No other thing has its id.
    Only,
    Pointing(Direction),
    /// It is the lane of a gate that faces this direction.
    Lane(Direction),
    /// It is guarded on every side but this one.
    OpenOn(Direction),
    Numbered(char),
}

impl Thing {
    pub const BLOCK: Self = Self(0);

    /// The thing that `glyph` stands for in a picture, in either letter case.
    pub fn with_glyph(glyph: char) -> Option<Self> {
        Self::all().find(|thing| thing.glyph().eq_ignore_ascii_case(&glyph))
    }

    pub fn glyph(self) -> char {
        self.entry().glyph
    }

    /// The key of its messages. Things that differ only in their [`Variant`] share one.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// The terrain or the item that it is, unless it is an apple.
    pub fn piece(self) -> Option<Piece> {
        match self.form() {
            Form::Terrain(kind, facing) => Some(kind.piece().facing(facing)),
            Form::FaintTerrain(kind) => Some(Piece { is_faint: true, ..kind.piece() }),
            Form::Item(kind) => Some(kind.piece()),
            Form::Apple | Form::NumberedApple | Form::GuardedApple(..) => None,
        }
    }

    pub(crate) fn is_apple(self) -> bool {
        self.piece().is_none()
    }

    pub fn is_exit(self) -> bool {
        self.piece().is_some_and(|piece| piece.is(&EXIT))
    }

    pub(super) fn form(self) -> Form {
        self.entry().form
    }

    pub(super) fn twist_relation(self) -> TwistRelation {
        self.entry().twist_relation
    }

    pub(super) fn code(self) -> u8 {
        self.0
    }
}

/// These methods are for the editor.
impl Thing {
    pub fn variant(self) -> Variant {
        match self.form() {
            Form::Terrain(kind, direction) if kind.exit == Exit::Facing => {
                Variant::Pointing(direction)
            }
            Form::Terrain(_, direction) if self.is_lane() => Variant::Lane(direction),
            Form::GuardedApple(_, open) => Variant::OpenOn(open),
            Form::NumberedApple => Variant::Numbered(self.glyph()),
            _ => Variant::Only,
        }
    }

    /// The twist without which it cannot be in a level.
    pub fn twist_needed(self) -> Option<&'static Twist> {
        match self.twist_relation() {
            TwistRelation::Needs(twist) | TwistRelation::OnePerApple(twist) => Some(twist),
            TwistRelation::None | TwistRelation::Compatible(_) => None,
        }
    }

    /// The marks on the sides of a guarded apple.
    pub fn guards(self) -> Vec<Piece> {
        let Form::GuardedApple(guard, open) = self.form() else { return Vec::new() };
        let sides = Direction::ALL.into_iter().filter(|&side| side != open);
        sides.map(|side| guard.piece().facing(side)).collect()
    }

    /// For a lane of a gate on `cell`, the other lane and its cell.
    pub fn other_lane(self, cell: Cell) -> Option<(Cell, Self)> {
        Some((self.piece()?.other_lane(cell)?, self.reversed()))
    }

    /// Whether it is the right or the lower lane of a gate.
    pub fn is_second_lane(self) -> bool {
        self.is_lane() && matches!(self.facing(), Some(Direction::Down | Direction::Left))
    }

    /// Its mirror image, with the rows or the columns or both running backwards.
    pub fn flipped(self, rows: bool, cols: bool) -> Self {
        let Some(facing) = self.facing() else { return self };
        // The lanes of a gate lie side by side, across the way that they face.
        let is_reversed = if facing.is_vertical() == self.is_lane() { cols } else { rows };
        if is_reversed { self.reversed() } else { self }
    }

    fn is_lane(self) -> bool {
        self.piece().is_some_and(|piece| piece.kind.entry == Entry::LaneSwitch)
    }

    fn facing(self) -> Option<Direction> {
        match self.form() {
            Form::Terrain(_, direction) | Form::GuardedApple(_, direction) => Some(direction),
            _ => None,
        }
    }

    /// The thing with the same id that faces the other way, or itself where there is none.
    fn reversed(self) -> Self {
        let back = self.facing().map(Direction::opposite);
        let is_reverse = |other: &Self| other.id() == self.id() && other.facing() == back;
        back.and_then(|_| Self::all().find(is_reverse)).unwrap_or(self)
    }
}

impl fmt::Debug for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.glyph())
    }
}
