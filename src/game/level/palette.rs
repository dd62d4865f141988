//! What can be drawn. This is the one place where levels name what the twists declare.

use super::exit::EXIT;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::twists::{
    arrows, bridges, crates, gates, keys, mines, phase, poison, shields, statue,
};
use crate::game::{BLOCK, Kind, Twist};

/// Codes store a thing as its place in this list, so new ones go at the end.
pub(super) static PALETTE: &[Listing] = &[
    listing('#', "block", Form::Terrain(&BLOCK, Up), Tie::None),
    listing('o', "stone", Form::Terrain(&statue::STONE, Up), Tie::None),
    listing('%', "faint block", Form::FaintTerrain(&BLOCK), Tie::Needs(&phase::TWIST)),
    listing('E', "exit", Form::Terrain(&EXIT, Up), Tie::None),
    arrow('^', Up),
    arrow('>', Right),
    arrow('v', Down),
    arrow('<', Left),
    listing('+', "bridge", Form::Terrain(&bridges::BRIDGE, Up), Tie::Suits(&bridges::TWIST)),
    lane('[', Up),
    lane(']', Down),
    lane('~', Right),
    lane('_', Left),
    listing('x', "mark", Form::Terrain(&crates::MARK, Up), Tie::Belongs(&crates::TWIST)),
    listing('k', "key", Form::Item(&keys::KEY), Tie::Belongs(&keys::TWIST)),
    listing('*', "mine", Form::Item(&mines::MINE), Tie::Needs(&mines::TWIST)),
    listing('!', "bad apple", Form::Item(&poison::BAD_APPLE), Tie::Belongs(&poison::TWIST)),
    listing('@', "apple", Form::Apple, Tie::None),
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

pub(super) struct Listing {
    pub glyph: char,
    pub name: &'static str,
    pub form: Form,
    pub tie: Tie,
}

const fn listing(glyph: char, name: &'static str, form: Form, tie: Tie) -> Listing {
    Listing { glyph, name, form, tie }
}

const fn arrow(glyph: char, facing: Direction) -> Listing {
    listing(glyph, "arrow", Form::Terrain(&arrows::ARROW, facing), Tie::None)
}

const fn lane(glyph: char, facing: Direction) -> Listing {
    listing(glyph, "gate", Form::Terrain(&gates::GATE, facing), Tie::Suits(&gates::TWIST))
}

const fn shielded(glyph: char, open: Direction) -> Listing {
    let form = Form::GuardedApple(&shields::SHIELD, open);
    listing(glyph, "shielded apple", form, Tie::Suits(&shields::TWIST))
}

const fn numbered(glyph: char) -> Listing {
    listing(glyph, "apple", Form::NumberedApple, Tie::None)
}
