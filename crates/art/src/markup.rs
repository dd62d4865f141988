//! The fragments of SVG that the live board and the pictures share. They are plain text, so they
//! stay inside this crate.

use std::fmt::Write;

use engine::{Apple, Board, Cell, Direction, Kind, Piece};

use crate::look::{FlatPath, stroke};
use crate::lookup::{aimed_paths, is_paired, label, look_of, look_on, pair_paint, shown_marks};

/// The width of a cell, in the units of a [`FlatPath`].
pub const CELL_UNITS: i32 = 20;

/// The `viewBox` of a picture of one cell.
pub const CELL_VIEW_BOX: &str = "-10 -10 20 20";

/// An `<svg>` for one cell, whose contents may reach beyond it. It is left out if they are empty.
pub fn cell_svg(class: &str, contents: &str) -> String {
    match contents {
        "" => String::new(),
        _ => format!(r#"<svg class="{class}" viewBox="{CELL_VIEW_BOX}">{contents}</svg>"#),
    }
}

/// The flat picture of a kind, facing up.
pub fn kind(kind: &Kind) -> String {
    paths(look_of(kind).paths)
}

fn paths(paths: &[FlatPath]) -> String {
    paths.iter().map(FlatPath::markup).collect()
}

/// The terrain and the item on `cell`, and whatever juts out of a body there.
pub fn pieces_on(board: &Board, cell: Cell) -> String {
    let mut svg = String::new();
    for found in board.pieces_at(cell) {
        let picture = piece(board, found, board.cell_state(cell).has_snake());
        svg += &faded_if(found.is_faint, picture);
    }
    for side in Direction::ALL {
        if let Some(kind) = board.side_hazard(cell, side) {
            svg += &piece(board, &kind.piece().facing(side), false);
        }
    }
    svg
}

/// A disc of its pair's colour, which lies under an apple where there are several pairs.
pub fn halo(board: &Board, apple: &Apple) -> String {
    pair_paint(board, apple).map(|paint| stroke(paint, 29, "M0 0h0").markup()).unwrap_or_default()
}

/// The mark that covers an apple, and over that its other marks.
pub fn marks(board: &Board, apple: &Apple) -> String {
    apple
        .covering_mark()
        .into_iter()
        .chain(shown_marks(apple))
        .map(|mark| piece(board, mark, false))
        .collect()
}

/// `is_under_snake` makes the piece translucent, so that the snake shows through.
pub fn piece(board: &Board, piece: &Piece, is_under_snake: bool) -> String {
    let look = look_on(board, piece);
    let (upright, aimed) = look.paths.split_at(look.paths.len() - aimed_paths(piece.kind, look));
    let mut svg = paths(upright);
    if !aimed.is_empty() {
        svg += &format!(r#"<g class="aimed">{}</g>"#, paths(aimed));
    }
    if piece.facing != Direction::Up {
        svg = rotated(piece.facing, &svg);
    }
    match label(board, piece) {
        // A pair's number is for those who cannot tell the colours of the halos apart.
        Some((number, _)) if is_paired(piece) => {
            svg = format!(r#"<text class="corner" x="8" y="-4">{number}</text>"#);
        }
        Some((number, _)) if look.has_corner_label => {
            svg += &format!(r#"<text class="corner" x="3" y="9">{number}</text>"#);
        }
        Some((number, _)) => svg += &format!(r#"<text y="5">{number}</text>"#),
        None => {}
    }
    if is_under_snake { format!(r#"<g opacity=".6">{svg}</g>"#) } else { svg }
}

pub fn faded_if(is_faint: bool, svg: String) -> String {
    if is_faint { format!(r#"<g class="faint">{svg}</g>"#) } else { svg }
}

/// The transform that turns a thing from facing up to facing `direction`.
pub fn rotation(direction: Direction) -> String {
    format!("rotate({})", 90 * direction as u32)
}

pub fn rotated(direction: Direction, svg: &str) -> String {
    format!(r#"<g transform="{}">{svg}</g>"#, rotation(direction))
}

/// Shows `picture` on each of `cells`, as one path that is filled with a pattern. That costs a
/// browser far less than a copy for each cell. `id` must stand for no other picture on the page.
pub fn tiled(id: &str, picture: &str, cells: &[Cell]) -> String {
    let mut squares = String::new();
    for cell in cells {
        let (x, y) = (CELL_UNITS * i32::from(cell.col), CELL_UNITS * i32::from(cell.row));
        _ = write!(squares, "M{} {}h20v20h-20z", x - 10, y - 10);
    }
    // A tile clips its picture, so it has a margin for what reaches beyond the cell.
    format!(
        r#"<pattern id="snake-{id}" x="-10" y="-10" width="20" height="20" patternUnits="userSpaceOnUse" viewBox="-12 -12 24 24"><g>{picture}</g></pattern><path fill="url(#snake-{id})" d="{squares}"/>"#
    )
}

/// Transforms `svg` and then moves it to `cell`. It is left out if it is empty.
pub fn placed(cell: Cell, transform: &str, svg: &str) -> String {
    if svg.is_empty() {
        return String::new();
    }
    let (x, y) = (CELL_UNITS * i32::from(cell.col), CELL_UNITS * i32::from(cell.row));
    format!(r#"<g transform="translate({x} {y}){transform}">{svg}</g>"#)
}
