//! The pieces and the apples of a crowded level, in one picture. Thousands of small ones would
//! take a browser seconds to lay out.

use engine::{Apple, BLOCK, Board, Cell, Label, Piece};

use crate::drawing::AppleSprite;
use crate::drawing::overlay::view_box;
use crate::lookup::look_on;
use crate::markup::{self, CELL_UNITS, faded_if};
use crate::svg::Svg;
use crate::wardrobe::Outfit;

/// Whether the pieces on `cell` are in the picture. Those under a snake are not, and nor are those
/// that count down, since a mine's blast reaches beyond its cell.
pub fn holds_pieces_of(board: &Board, cell: Cell) -> bool {
    board.mechanics().is_crowded
        && !board.cell_state(cell).has_snake()
        && board.pieces_at(cell).all(|piece| piece.kind.label != Label::Count)
}

/// An `<svg>` to lay over the board. The cells still draw blocks and 🍎.
pub fn picture(board: &Board, outfit: Outfit) -> Svg {
    let pieces = board.pieces().filter(|(cell, piece)| {
        let is_block = piece.kind == &BLOCK && !piece.is_faint;
        !is_block && holds_pieces_of(board, *cell)
    });
    let looks_alike = |one: &Piece, other: &Piece| {
        Piece { owner: other.owner, ..*one } == *other
            && std::ptr::eq(look_on(board, one), look_on(board, other))
    };
    let pieces = grouped(pieces.map(|(cell, piece)| (*cell, piece)), looks_alike);
    let piece_picture =
        |piece: &Piece| faded_if(piece.is_faint, markup::piece(board, piece, false));

    let apples = board.apples().iter().filter(|apple| {
        !apple.is_big() && (AppleSprite::is_needed_for(apple) || !outfit.food.is_emoji())
    });
    let apples = apples.map(|apple| (apple.cell, apple));
    let apples = grouped(apples, |one: &Apple, other| one.marks().eq(other.marks()));
    let apple_picture = |apple: &Apple| {
        let food = apple.covering_mark().is_none().then(|| outfit.without_emoji().food.markup());
        let all =
            markup::halo(board, apple) + &food.unwrap_or_default() + &markup::marks(board, apple);
        faded_if(apple.is_faint(), all)
    };

    let pieces = pieces.into_iter().map(|(piece, cells)| (piece_picture(piece), cells));
    let apples = apples.into_iter().map(|(apple, cells)| (apple_picture(apple), cells));
    let mut svg = String::new();
    for (index, (picture, cells)) in pieces.chain(apples).enumerate() {
        svg += &markup::tiled(&format!("crowd-{index}"), &picture, &cells);
    }
    let view_box = view_box(board.size(), CELL_UNITS);
    Svg::new(format!(r#"<svg class="art" viewBox="{view_box}">{svg}</svg>"#))
}

/// The first thing of each sort, with the cells of all that are like it.
fn grouped<'a, T>(
    things: impl Iterator<Item = (Cell, &'a T)>,
    is_alike: impl Fn(&T, &T) -> bool,
) -> Vec<(&'a T, Vec<Cell>)> {
    let mut groups: Vec<(&T, Vec<Cell>)> = Vec::new();
    for (cell, thing) in things {
        match groups.iter_mut().rfind(|(first, _)| is_alike(first, thing)) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((thing, vec![cell])),
        }
    }
    groups
}
