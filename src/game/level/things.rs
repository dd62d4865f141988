//! What can be drawn. This is the one place where levels name what the twists declare.

use std::fmt;

use super::goal::EXIT;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::twists::{
    arrows, bridges, crates, fire, gates, keys, mines, mirror, phase, poison, portal, shields,
    statue, zen,
};
use crate::game::{BLOCK, Cell, Kind, Piece, Twist};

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

/// What an editor asks.
impl Thing {
    /// Unlike its name, this is no other thing's.
    pub fn full_name(self) -> String {
        let name = self.name();
        match self.form() {
            Form::Terrain(kind, way) if kind == &arrows::ARROW => format!("{name} {}", way.name()),
            Form::Terrain(kind, way) if kind == &gates::GATE => {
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
        let lane = self.piece().filter(|piece| piece.is(&gates::GATE))?;
        Some((cell.shifted(lane.facing.clockwise().offset()), self.flipped(true, true)))
    }

    /// Whether it is the right or the lower lane of a gate.
    pub fn is_second_lane(self) -> bool {
        matches!(self.glyph(), ']' | '_')
    }

    /// Its mirror image, with the rows or the columns or both running backwards.
    pub fn flipped(self, rows: bool, cols: bool) -> Self {
        const ACROSS_ROWS: [[char; 2]; 3] = [['^', 'v'], ['u', 'n'], ['~', '_']];
        const ACROSS_COLS: [[char; 2]; 3] = [['<', '>'], ['(', ')'], ['[', ']']];

        let pairs = ACROSS_ROWS.iter().filter(|_| rows).chain(ACROSS_COLS.iter().filter(|_| cols));
        let mut pairs = pairs.flat_map(|&[one, other]| [(one, other), (other, one)]);
        let image = pairs.find(|&(glyph, _)| glyph == self.glyph());
        image.and_then(|(_, image)| Self::with_glyph(image)).unwrap_or(self)
    }
}

impl fmt::Debug for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.glyph())
    }
}
