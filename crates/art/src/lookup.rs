//! Finds the look of a kind, and the colour of a piece's number.

use engine::twists::{arrows, flying, gates, shields, spikes};
use engine::{Apple, Board, Kind, Label, Piece};

use crate::look::{Look, Paint};
use crate::{terrain, twists};

/// A kind that no table lists is not drawn.
pub fn look_of(kind: &Kind) -> &'static Look {
    listed_look(kind).unwrap_or(&Look::UNSEEN)
}

/// The look of one piece. What an apple owns matches the mark that covers that apple.
pub fn look_on(board: &Board, piece: &Piece) -> &'static Look {
    let look = look_of(piece.kind);
    if look.variants.is_empty() {
        return look;
    }
    let cover = piece.owner.and_then(|owner| board.apple_numbered(owner)?.covering_mark());
    &look.variants[usize::from(cover.unwrap_or(piece).value) % look.variants.len()]
}

/// The marks that are drawn on an apple, or on the mark that covers it.
pub fn shown_marks(apple: &Apple) -> impl Iterator<Item = &Piece> {
    let is_hidden =
        |mark: &Piece| look_of(mark.kind).needs_open_apple && apple.marks().any(Piece::is_solid);
    apple.marks().filter(move |mark| !mark.kind.covers_apple && !is_hidden(mark))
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

/// How many of a picture's last paths point a way, and so have to turn with a turned board.
pub fn aimed_paths(kind: &Kind, look: &Look) -> usize {
    if [&arrows::ARROW, &gates::GATE, &shields::SHIELD, &spikes::SPIKE].contains(&kind) {
        look.paths.len()
    } else {
        // The wings stay upright with their apple, but not their arrow.
        usize::from(kind == &flying::WINGS)
    }
}

/// Whether the piece's number says which pair it belongs to.
pub fn is_paired(piece: &Piece) -> bool {
    piece.kind.label == Label::Pair
}

#[cfg(test)]
mod tests {
    use engine::Game;
    use engine::level::testing::drawn;

    use super::*;

    /// The ids of the kinds that nothing is drawn for.
    const UNSEEN: [&str; 7] =
        ["wall", "body", "head", "reserved", "pulled", "dimension", "unpaired_portal"];

    fn start(twists: &str, picture: &str) -> Game {
        let level = drawn(&format!("goal: eat 1; twists: {twists}; A: person up 1"), picture);
        Game::of(&engine::Scenario::of_level(level).unwrap(), 1)
    }

    #[test]
    fn each_key_has_the_colour_and_the_shape_of_its_own_lock_alone() {
        let game = start("keys", "@.@.@.@\n.......\n@.....@\n.......\n...A...\n.......");
        let board = game.board();
        let position = |piece: &Piece| {
            let mut variants = look_of(piece.kind).variants.iter();
            variants.position(|variant| std::ptr::eq(variant, look_on(board, piece))).unwrap()
        };
        let mut pairs = Vec::new();
        for (_, key) in board.items().all() {
            let lock = board.apple_numbered(key.owner.unwrap()).unwrap().covering_mark().unwrap();
            assert_eq!(position(key), position(lock));
            pairs.push(position(key));
        }
        pairs.sort_unstable();
        assert_eq!(pairs, [0, 1, 2, 3, 4, 5]);
    }

    #[test]
    fn wings_show_only_on_an_apple_that_can_fly() {
        let picture = ".....\n.@...\n.....\n...A.\n.....";
        let marks = |twists| shown_marks(&start(twists, picture).board().apples()[0]).count();
        assert_eq!((marks("flying"), marks("flying, keys")), (1, 0));
    }

    #[test]
    fn every_kind_has_a_look_or_is_listed_as_unseen() {
        for kind in Kind::all() {
            assert_eq!(listed_look(kind).is_none(), UNSEEN.contains(&kind.id), "{kind:?}");
        }
    }
}
