//! The numbers and colours that pieces show, in either view.

use super::Board;
use crate::game::look::Paint;
use crate::game::{Apple, Label, Piece};

impl Board {
    /// The number that `piece` shows, and its colour.
    pub(crate) fn label(&self, piece: &Piece) -> Option<(u8, Paint)> {
        match piece.kind.label {
            Label::Pair(_) if piece.value == 1 && self.apples.len() <= 2 => None,
            Label::Pair(first) => Some((piece.value, first.for_pair(piece.value))),
            Label::Count(paint) => Some((piece.value, paint)),
            Label::Hidden => None,
        }
    }

    /// The colour that an apple shares with the other of its pair, where there are several pairs.
    pub(crate) fn paint_of_pair(&self, apple: &Apple) -> Option<Paint> {
        let pair = apple.marks().find(|mark| matches!(mark.kind.label, Label::Pair(_)))?;
        Some(self.label(pair)?.1)
    }
}
