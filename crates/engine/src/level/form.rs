//! The terms in which the palette describes each thing.

use crate::{Direction, Kind, Twist};

/// What a thing puts on the board.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Terrain(&'static Kind, Direction),
    FaintTerrain(&'static Kind),
    Item(&'static Kind),
    Apple,
    /// An apple that is placed before the plain ones, in the order of its glyph.
    NumberedApple,
    /// An apple with a mark of this kind on every side but one.
    GuardedApple(&'static Kind, Direction),
}

/// What a thing has to do with a twist.
#[derive(Clone, Copy)]
pub(super) enum TwistRelation {
    None,
    /// It works alone, but makes sense only where the twist would.
    Compatible(&'static Twist),
    /// It does nothing without the twist.
    Needs(&'static Twist),
    /// The twist gives each apple one, and a drawn one replaces that.
    OnePerApple(&'static Twist),
}

pub(super) struct PaletteEntry {
    pub glyph: char,
    /// The key of its messages, which things that differ only in direction or number share.
    pub id: &'static str,
    pub form: Form,
    pub twist_relation: TwistRelation,
}
