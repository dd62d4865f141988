//! What can be drawn. This is the one place where levels name what the twists declare.

use std::fmt;

use super::goal::EXIT;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::twists::{
    arrows, bridges, crates, fire, gates, keys, mines, mirror, phase, poison, portal, shields,
    statue, zen,
};
use crate::game::{BLOCK, Kind, Piece, Twist};

/// Twists under which a wall may not be the end of the way.
pub(super) static WAYS_PAST_WALLS: [&Twist; 6] =
    [&portal::TWIST, &statue::TWIST, &mirror::TWIST, &fire::TWIST, &phase::TWIST, &zen::TWIST];

/// Codes store a thing as its place in this list, so new ones go at the end.
static PALETTE: [Entry; 31] = [
    entry('#', "block", Form::Terrain(&BLOCK, Up), Tie::None),
    entry('o', "stone", Form::Terrain(&statue::STONE, Up), Tie::None),
    entry('%', "faint block", Form::FaintTerrain(&BLOCK), Tie::Needs(&phase::TWIST)),
    entry('E', "exit", Form::Terrain(&EXIT, Up), Tie::None),
    arrow('^', Up),
    arrow('>', Right),
    arrow('v', Down),
    arrow('<', Left),
    entry('+', "bridge", Form::Terrain(&bridges::BRIDGE, Up), Tie::Suits(&bridges::TWIST)),
    lane('[', Up),
    lane(']', Down),
    lane('~', Right),
    lane('_', Left),
    entry('x', "mark", Form::Terrain(&crates::MARK, Up), Tie::Belongs(&crates::TWIST)),
    entry('k', "key", Form::Item(&keys::KEY), Tie::Belongs(&keys::TWIST)),
    entry('*', "mine", Form::Item(&mines::MINE), Tie::Needs(&mines::TWIST)),
    entry('!', "bad apple", Form::Item(&poison::BAD_APPLE), Tie::Belongs(&poison::TWIST)),
    entry('@', "apple", Form::Apple, Tie::None),
    shielded('u', Up),
    shielded('(', Right),
    shielded('n', Down),
    shielded(')', Left),
    numbered('1'),
    numbered('2'),
    numbered('3'),
    numbered('4'),
    numbered('5'),
    numbered('6'),
    numbered('7'),
    numbered('8'),
    numbered('9'),
];

/// Something that can be drawn on a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Thing(u8);

/// What a thing puts on the board.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Terrain(&'static Kind, Direction),
    FaintTerrain(&'static Kind),
    Item(&'static Kind),
    Apple,
    /// An apple that is laid before the plain ones, in the order of its glyph.
    NumberedApple,
    /// An apple with a mark of this kind on every side but one.
    GuardedApple(&'static Kind, Direction),
}

/// What a thing has to do with a twist.
#[derive(Clone, Copy)]
pub(super) enum Tie {
    None,
    /// It works alone, but makes sense only where the twist would.
    Suits(&'static Twist),
    /// It does nothing without the twist.
    Needs(&'static Twist),
    /// The twist gives each apple one, and a drawn one takes the place of that.
    Belongs(&'static Twist),
}

struct Entry {
    glyph: char,
    name: &'static str,
    form: Form,
    tie: Tie,
}

const fn entry(glyph: char, name: &'static str, form: Form, tie: Tie) -> Entry {
    Entry { glyph, name, form, tie }
}

const fn arrow(glyph: char, facing: Direction) -> Entry {
    entry(glyph, "arrow", Form::Terrain(&arrows::ARROW, facing), Tie::None)
}

const fn lane(glyph: char, facing: Direction) -> Entry {
    entry(glyph, "gate", Form::Terrain(&gates::GATE, facing), Tie::Suits(&gates::TWIST))
}

const fn shielded(glyph: char, open: Direction) -> Entry {
    let form = Form::GuardedApple(&shields::SHIELD, open);
    entry(glyph, "shielded apple", form, Tie::Suits(&shields::TWIST))
}

const fn numbered(glyph: char) -> Entry {
    entry(glyph, "apple", Form::NumberedApple, Tie::None)
}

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
        self.entry().glyph
    }

    pub fn name(self) -> &'static str {
        self.entry().name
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
        self.entry().form
    }

    pub(super) fn tie(self) -> Tie {
        self.entry().tie
    }

    pub(super) fn code(self) -> u8 {
        self.0
    }

    fn entry(self) -> &'static Entry {
        &PALETTE[usize::from(self.0)]
    }
}

impl fmt::Debug for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.glyph())
    }
}
