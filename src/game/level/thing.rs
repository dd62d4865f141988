use std::fmt;

use super::exit::EXIT;
use super::palette::{Form, Listing, PALETTE, Tie};
use crate::game::{Cell, Direction, Entry, Exit, Piece, Twist};

/// Something that can be drawn on a cell, as its place in the palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Thing(u8);

impl Thing {
    pub const BLOCK: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PALETTE.len() as u8).map(Self)
    }

    /// The thing that `glyph` stands for in a picture, in either letter case.
    pub fn with_glyph(glyph: char) -> Option<Self> {
        Self::all().find(|thing| thing.glyph().eq_ignore_ascii_case(&glyph))
    }

    pub fn glyph(self) -> char {
        self.listing().glyph
    }

    pub fn name(self) -> &'static str {
        self.listing().name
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

    pub fn is_apple(self) -> bool {
        self.piece().is_none()
    }

    pub fn is_exit(self) -> bool {
        self.piece().is_some_and(|piece| piece.is(&EXIT))
    }

    pub(super) fn form(self) -> Form {
        self.listing().form
    }

    pub(super) fn tie(self) -> Tie {
        self.listing().tie
    }

    pub(super) fn code(self) -> u8 {
        self.0
    }

    fn listing(self) -> &'static Listing {
        &PALETTE[usize::from(self.0)]
    }
}

/// What an editor asks.
impl Thing {
    /// Unlike its name, this is no other thing's.
    pub fn full_name(self) -> String {
        let name = self.name();
        match self.form() {
            Form::Terrain(kind, way) if kind.exit == Exit::Facing => {
                format!("{name} {}", way.name())
            }
            Form::Terrain(kind, way) if kind.entry == Entry::Shunting => {
                format!("{name} {}", if way.is_vertical() { "up and down" } else { "across" })
            }
            Form::GuardedApple(_, open) => format!("{name}, open {}", open.name()),
            Form::NumberedApple => format!("{name} {}", self.glyph()),
            _ => name.into(),
        }
    }

    /// The twist without which it cannot be in a level.
    pub fn twist_needed(self) -> Option<&'static Twist> {
        match self.tie() {
            Tie::Needs(twist) | Tie::Belongs(twist) => Some(twist),
            Tie::None | Tie::Suits(_) => None,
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
        self.piece().is_some_and(|piece| piece.kind.entry == Entry::Shunting)
    }

    fn facing(self) -> Option<Direction> {
        match self.form() {
            Form::Terrain(_, way) | Form::GuardedApple(_, way) => Some(way),
            _ => None,
        }
    }

    /// The one of its name that faces the other way, or itself where there is none.
    fn reversed(self) -> Self {
        let back = self.facing().map(Direction::opposite);
        let is_reverse = |other: &Self| other.name() == self.name() && other.facing() == back;
        back.and_then(|_| Self::all().find(is_reverse)).unwrap_or(self)
    }
}

impl fmt::Debug for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.glyph())
    }
}
