//! Turns the inks that a kind declares into SVG.

use crate::game::look::{Ink, Pen, line};
use crate::game::{Apple, Board, Cell, Direction, Kind, Label, Piece};

/// How many of an ink's units a cell is wide.
pub const UNITS: i32 = 20;

/// An SVG element for one cell, whose contents may reach beyond it. Empty for no contents.
pub fn framed(contents: &str) -> String {
    match contents {
        "" => String::new(),
        _ => format!(r#"<svg class="art" viewBox="-10 -10 20 20">{contents}</svg>"#),
    }
}

pub fn ink(Ink { paint, pen, path }: Ink) -> String {
    stroke_or_fill(paint.property(), pen, path)
}

pub fn stroke_or_fill(property: &str, pen: Pen, path: &str) -> String {
    let style = match pen {
        Pen::Fill => format!("fill:var({property})"),
        Pen::Wash => format!("fill:var({property});opacity:.22"),
        Pen::Line(width) => format!("stroke:var({property});stroke-width:{width}"),
    };
    format!(r#"<path style="{style}" d="{path}"/>"#)
}

/// `is_covered` says that a snake lies on it, and should show through.
pub fn piece(board: &Board, piece: &Piece, is_covered: bool) -> String {
    let mut svg: String = piece.kind.art.iter().copied().map(ink).collect();
    if piece.facing != Direction::Up {
        svg = format!(r#"<g transform="rotate({})">{svg}</g>"#, 90 * piece.facing as u32);
    }
    match (board.label(piece), piece.kind.label) {
        // A pair's number is for those who cannot tell the colours of its halos apart.
        (Some((number, _)), Label::Pair(_)) => {
            svg = format!(r#"<text class="corner" x="8" y="-4">{number}</text>"#);
        }
        (Some((number, _)), _) => svg += &format!(r#"<text y="5">{number}</text>"#),
        (None, _) => {}
    }
    if is_covered { format!(r#"<g opacity=".6">{svg}</g>"#) } else { svg }
}

pub fn faint(svg: &str) -> String {
    format!(r#"<g class="faint">{svg}</g>"#)
}

/// The terrain and the item on `cell`, and what juts out of a body there.
pub fn of_cell(board: &Board, cell: Cell) -> String {
    let mut svg = String::new();
    for found in board.pieces_at(cell) {
        let art = piece(board, found, board.square(cell).has_snake());
        svg += &if found.is_faint { faint(&art) } else { art };
    }
    for side in Direction::ALL {
        if let Some(kind) = board.flank(cell, side) {
            svg += &piece(board, &kind.piece().facing(side), false);
        }
    }
    svg
}

/// What lies under an apple that is one of several pairs: a disc of the pair's colour.
pub fn halo(board: &Board, apple: &Apple) -> String {
    board.paint_of_pair(apple).map(|paint| ink(line(paint, 29, "M0 0h0"))).unwrap_or_default()
}

/// Its guise, and over that its other marks.
pub fn of_marks(board: &Board, apple: &Apple) -> String {
    let marks = apple.guise().into_iter().chain(apple.marks().filter(|it| !it.kind.hides_apple));
    marks.map(|mark| piece(board, mark, false)).collect()
}

/// What a snake wears on its head, facing up.
pub fn of_ornaments(ornaments: &[&Kind]) -> String {
    ornaments.iter().flat_map(|kind| kind.art).copied().map(ink).collect()
}

/// A path that covers the dark cells, on a grid whose cells are one unit wide.
pub fn shadows(board: &Board) -> String {
    let stretch = |(start, length): (Cell, u8)| {
        format!("M{} {}m-.5-.5h{length}v1h-{length}z", start.col, start.row)
    };
    board.lighting().shadows().into_iter().map(stretch).collect()
}
