//! What can be drawn. This is the one place where levels name what the twists declare.

use super::Thing;
use super::exit::EXIT;
use super::form::{Form, PaletteEntry, TwistRelation};
use crate::BLOCK;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::twists::{arrows, bridges, crates, gates, keys, mines, phase, poison, shields, statue};

/// Codes store a thing as its index in this list, so new ones go at the end.
static PALETTE: &[PaletteEntry] = &[
    entry('#', "block", Form::Terrain(&BLOCK, Up), TwistRelation::None),
    entry('o', "stone", Form::Terrain(&statue::STONE, Up), TwistRelation::None),
    entry('%', "faint_block", Form::FaintTerrain(&BLOCK), TwistRelation::Needs(&phase::TWIST)),
    entry('E', "exit", Form::Terrain(&EXIT, Up), TwistRelation::None),
    arrow('^', Up),
    arrow('>', Right),
    arrow('v', Down),
    arrow('<', Left),
    entry(
        '+',
        "bridge",
        Form::Terrain(&bridges::BRIDGE, Up),
        TwistRelation::Compatible(&bridges::TWIST),
    ),
    lane('[', Up),
    lane(']', Down),
    lane('~', Right),
    lane('_', Left),
    entry(
        'x',
        "crate_target",
        Form::Terrain(&crates::TARGET, Up),
        TwistRelation::OnePerApple(&crates::TWIST),
    ),
    entry('k', "key", Form::Item(&keys::KEY), TwistRelation::OnePerApple(&keys::TWIST)),
    entry('*', "mine", Form::Item(&mines::MINE), TwistRelation::Needs(&mines::TWIST)),
    entry(
        '!',
        "bad_apple",
        Form::Item(&poison::BAD_APPLE),
        TwistRelation::OnePerApple(&poison::TWIST),
    ),
    entry('@', "apple", Form::Apple, TwistRelation::None),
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

impl Thing {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PALETTE.len() as u8).map(Self)
    }

    pub(super) fn entry(self) -> &'static PaletteEntry {
        &PALETTE[usize::from(self.0)]
    }
}

const fn entry(
    glyph: char,
    id: &'static str,
    form: Form,
    twist_relation: TwistRelation,
) -> PaletteEntry {
    PaletteEntry { glyph, id, form, twist_relation }
}

const fn arrow(glyph: char, facing: Direction) -> PaletteEntry {
    entry(glyph, "arrow", Form::Terrain(&arrows::ARROW, facing), TwistRelation::None)
}

const fn lane(glyph: char, facing: Direction) -> PaletteEntry {
    entry(
        glyph,
        "gate",
        Form::Terrain(&gates::GATE, facing),
        TwistRelation::Compatible(&gates::TWIST),
    )
}

const fn shielded(glyph: char, open: Direction) -> PaletteEntry {
    let form = Form::GuardedApple(&shields::SHIELD, open);
    entry(glyph, "shielded_apple", form, TwistRelation::Compatible(&shields::TWIST))
}

const fn numbered(glyph: char) -> PaletteEntry {
    entry(glyph, "apple", Form::NumberedApple, TwistRelation::None)
}
