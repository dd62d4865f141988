//! The symbols that each twist adds to board pictures.

use super::{Glyph, Legend};
use crate::twists::{
    arrows, bridges, crates, fire, gates, keys, mines, phase, poison, shields, statue, tally,
};
use crate::{BLOCK, Direction, Kind, Piece};

pub fn crates() -> Legend {
    Legend(vec![
        ("=", Glyph::Apple(crates::CRATE.piece(), Some(&crates::TARGET))),
        ("x", Glyph::Terrain(crates::TARGET.piece())),
    ])
}

pub fn keys() -> Legend {
    Legend(vec![
        ("&", Glyph::Apple(keys::LOCK.piece(), Some(&keys::KEY))),
        ("k", Glyph::Item(keys::KEY.piece())),
    ])
}

pub fn mines() -> Legend {
    Legend(vec![
        ("M", Glyph::Item(mines::MINE.piece())),
        ("3", Glyph::Item(mines::LIT.piece().with_value(3))),
        ("1", Glyph::Item(mines::BURSTING.piece().with_value(1))),
        ("!", Glyph::Item(mines::FLASH.piece())),
    ])
}

pub fn poison() -> Legend {
    Legend(vec![("?", Glyph::Item(poison::BAD_APPLE.piece()))])
}

/// `[` is an apple with a shield on its left.
pub fn shields() -> Legend {
    Legend(vec![("[", Glyph::Apple(shields::SHIELD.piece().facing(Direction::Left), None))])
}

pub fn arrows() -> Legend {
    let arrows =
        Direction::ALL.map(|direction| Glyph::Terrain(arrows::ARROW.piece().facing(direction)));
    Legend(["^", ">", "v", "<"].into_iter().zip(arrows).collect())
}

pub fn bridges() -> Legend {
    Legend(vec![("%", Glyph::Terrain(bridges::BRIDGE.piece()))])
}

pub fn fire() -> Legend {
    Legend(vec![("C", Glyph::Apple(fire::CHILLI.piece(), None))])
}

/// The upper and the lower lane of a gate that is crossed sideways.
pub fn gates() -> Legend {
    let lane = |facing| Glyph::Terrain(gates::GATE.piece().facing(facing));
    Legend(vec![("T", lane(Direction::Right)), ("L", lane(Direction::Left))])
}

/// `P` is an apple in this dimension. `p` and `+` are an apple and a block in the other.
pub fn phase() -> Legend {
    let faint = |kind: &'static Kind| Piece { is_faint: true, ..kind.piece() };
    Legend(vec![
        ("P", Glyph::Apple(phase::DIMENSION.piece(), None)),
        ("p", Glyph::Apple(faint(&phase::DIMENSION), None)),
        ("+", Glyph::Terrain(faint(&BLOCK))),
    ])
}

pub fn statue() -> Legend {
    Legend(vec![
        ("S", Glyph::Terrain(statue::STONE.piece())),
        ("s", Glyph::Terrain(statue::CRACKED.piece())),
    ])
}

/// Digits can be eaten, and `b` and `c` are 2 and 3 before their turn.
pub fn tally() -> Legend {
    let number = |value, is_faint| {
        Glyph::Apple(Piece { is_faint, ..tally::NUMBER.piece().with_value(value) }, None)
    };
    Legend(vec![
        ("1", number(1, false)),
        ("2", number(2, false)),
        ("b", number(2, true)),
        ("c", number(3, true)),
    ])
}
