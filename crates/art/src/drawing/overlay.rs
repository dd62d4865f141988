//! What lies over the whole board. Each is one SVG path, on a grid whose cells are one unit wide,
//! so it costs one DOM change however many cells it covers.

use engine::{Board, Cell, Size};

/// The `viewBox` of an SVG over the whole board, with its origin in the middle of the first cell.
pub fn view_box(size: Size, units_per_cell: i32) -> String {
    let (width, height) =
        (i32::from(size.cols) * units_per_cell, i32::from(size.rows) * units_per_cell);
    format!("-{half}e-1 -{half}e-1 {width} {height}", half = 5 * units_per_cell)
}

/// A path that covers the dark cells.
pub fn shadows(board: &Board) -> String {
    let rectangle = |(start, length): (Cell, u8)| {
        format!("M{} {}m-.5-.5h{length}v1h-{length}z", start.col, start.row)
    };
    board.lighting().shadows().into_iter().map(rectangle).collect()
}

/// A path from `head` through the planned `cells`, broken wherever it wraps or takes a portal.
pub fn route(head: Cell, cells: &[Cell], is_hint: bool) -> String {
    let (mut path, mut from) = (String::new(), head);
    for &to in cells {
        let is_adjacent = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
        let start = if is_adjacent { from } else { to };
        path += &format!("M{} {}L{} {}", start.col, start.row, to.col, to.row);
        from = to;
    }
    // A hint's one step would be hidden under the snout, so its cell is ringed.
    if is_hint && !path.is_empty() {
        path += "m-.4 0a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0";
    }
    path
}
