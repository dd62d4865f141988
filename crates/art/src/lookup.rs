//! Finds the look of a kind, and the colour of a piece's number.

use engine::{Apple, Board, Kind, Label, Piece};

use crate::look::{Look, Paint};
use crate::{terrain, twists};

/// A kind that no table lists is not drawn.
pub fn look_of(kind: &Kind) -> &'static Look {
    listed_look(kind).unwrap_or(&Look::UNSEEN)
}

/// Kinds are equal by address, so this compares a few dozen pointers at most. Blocks come first,
/// because a maze has hundreds of them.
fn listed_look(kind: &Kind) -> Option<&'static Look> {
    let mut looks = terrain::LOOKS.iter().chain(twists::LOOKS.iter().copied().flatten());
    looks.find(|(listed, _)| *listed == kind).map(|(_, look)| look)
}

/// The number that `piece` shows, and its colour.
pub fn label(board: &Board, piece: &Piece) -> Option<(u8, Paint)> {
    let (number, paint) = (piece.value, look_of(piece.kind).label_paint);
    match piece.kind.label {
        Label::Hidden => None,
        Label::Count => Some((number, paint)),
        // A lone pair needs nothing to tell it apart.
        Label::Pair if number == 1 && board.apples().len() <= 2 => None,
        Label::Pair => Some((number, paint.for_pair(number))),
    }
}

/// The colour that an apple shares with the other of its pair, where there are several pairs.
pub fn pair_paint(board: &Board, apple: &Apple) -> Option<Paint> {
    let mark = apple.marks().find(|mark| is_paired(mark))?;
    label(board, mark).map(|(_, paint)| paint)
}

/// Whether the piece's number says which pair it belongs to.
pub fn is_paired(piece: &Piece) -> bool {
    piece.kind.label == Label::Pair
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ids of the kinds that nothing is drawn for.
    const UNSEEN: [&str; 7] =
        ["wall", "body", "head", "reserved", "pulled", "dimension", "unpaired_portal"];

    #[test]
    fn every_kind_has_a_look_or_is_listed_as_unseen() {
        for kind in Kind::all() {
            assert_eq!(listed_look(kind).is_none(), UNSEEN.contains(&kind.id), "{kind:?}");
        }
    }
}
