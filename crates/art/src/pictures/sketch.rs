//! The pictures of a level that is being drawn, which may not make a board yet.

use std::fmt::Write;

use engine::level::{Sketch, Start, Thing};
use engine::{Cell, Piece, Size};

use super::items::{food_markup, head_markup};
use crate::markup::{self, CELL_UNITS, faded_if, placed, rotated, rotation};
use crate::svg::Svg;
use crate::wardrobe::{Dragon, Outfit};

/// A picture with more things than this, besides blocks, draws them as patterns.
const MOST_SEPARATE_THINGS: usize = 128;

/// Like [`board`](super::board()), with only what the author has drawn.
pub fn sketch(sketch: &Sketch, outfit: Outfit) -> Svg {
    let mut contents = things_markup(sketch.things().collect(), outfit);
    for (seat, start) in sketch.starts.iter().enumerate() {
        contents += &start_markup(start, outfit.dragon_of(seat));
    }
    framed("art miniature", sketch.size, &contents)
}

/// Only what differs in `after`, to lie over the picture of `before`.
pub fn sketch_changes(before: &Sketch, after: &Sketch, outfit: Outfit) -> Svg {
    let mut contents = String::new();
    let is_changed = |cell: &Cell| before.thing_at(*cell) != after.thing_at(*cell);
    for cell in after.size.cells().filter(is_changed) {
        contents += &placed(cell, "", r#"<path class="cleared" d="M-10-10h20v20h-20z"/>"#);
        contents +=
            &things_markup(Vec::from_iter(after.thing_at(cell).map(|it| (cell, it))), outfit);
    }
    for (seat, start) in after.starts.iter().enumerate() {
        if !before.starts.iter().any(|earlier| earlier.head == start.head) {
            contents += &start_markup(start, outfit.dragon_of(seat));
        }
    }
    framed("art", after.size, &contents)
}

fn framed(class: &str, Size { cols, rows }: Size, contents: &str) -> Svg {
    let (width, height) = (CELL_UNITS * i32::from(cols), CELL_UNITS * i32::from(rows));
    Svg::new(format!(
        r#"<svg class="{class}" style="--cols:{cols};--rows:{rows}" aria-hidden="true" viewBox="-10 -10 {width} {height}">{contents}</svg>"#
    ))
}

/// There may be thousands of things, and the picture is made again at every move of a stroke. So
/// the number of its elements is bounded, however full the board is.
fn things_markup(things: Vec<(Cell, Thing)>, outfit: Outfit) -> String {
    let (blocks, others): (Vec<_>, _) = things.into_iter().partition(|it| it.1 == Thing::BLOCK);
    let outlines = squares(blocks.iter().map(|(cell, _)| *cell), 16);
    let mut markup = format!(r#"<path class="blocks" d="{outlines}"/>"#);
    if others.len() <= MOST_SEPARATE_THINGS {
        markup.extend(others.iter().map(|&(cell, it)| placed(cell, "", &thing_markup(it, outfit))));
    } else {
        markup.extend(Thing::all().map(|thing| patterns(thing, &others, outfit)));
    }
    markup
}

/// Draws each `thing` among `things` with four paths that are filled with its picture.
///
/// A thing reaches beyond its cell, so a tile is two cells wide, and each path has the cells of
/// every other row and column. Pictures on one page share an outfit, and so may share these ids.
fn patterns(thing: Thing, things: &[(Cell, Thing)], outfit: Outfit) -> String {
    let cells = Vec::from_iter(things.iter().filter(|it| it.1 == thing).map(|(cell, _)| *cell));
    let (mut markup, side) = (String::new(), 2 * CELL_UNITS);
    for first in Size::new(2, 2).cells() {
        let is_in_step = |cell: &Cell| Cell::new(cell.row % 2, cell.col % 2) == first;
        let tiles = squares(cells.iter().copied().filter(is_in_step), side);
        if !tiles.is_empty() {
            let id = format!("snake-tile-{}-{}{}", u32::from(thing.glyph()), first.row, first.col);
            let (x, y) = corner_of_square(first, side);
            let tile = placed(Cell::new(1, 1), "", &thing_markup(thing, outfit));
            _ = write!(
                markup,
                r#"<pattern id="{id}" patternUnits="userSpaceOnUse" x="{x}" y="{y}" width="{side}" height="{side}">{tile}</pattern><path fill="url(#{id})" d="{tiles}"/>"#
            );
        }
    }
    markup
}

/// The data of a path with a square round the middle of each cell.
fn squares(cells: impl Iterator<Item = Cell>, side: i32) -> String {
    let (mut data, sides) = (String::new(), format!("h{side}v{side}h-{side}z"));
    for (x, y) in cells.map(|cell| corner_of_square(cell, side)) {
        _ = write!(data, "M{x} {y}{sides}");
    }
    data
}

fn corner_of_square(cell: Cell, side: i32) -> (i32, i32) {
    (CELL_UNITS * i32::from(cell.col) - side / 2, CELL_UNITS * i32::from(cell.row) - side / 2)
}

/// One thing alone, for the editor's palette.
pub fn thing(thing: Thing, outfit: Outfit) -> Svg {
    let contents = things_markup(vec![(Cell::new(0, 0), thing)], outfit);
    Svg::new(format!(r#"<svg class="art" viewBox="-13 -13 26 26">{contents}</svg>"#))
}

fn thing_markup(thing: Thing, outfit: Outfit) -> String {
    if let Some(piece) = thing.piece() {
        return piece_markup(piece);
    }
    let guards: String = thing.guards().into_iter().map(piece_markup).collect();
    let number = thing.glyph().to_digit(10).map(|digit| format!(r#"<text y="6">{digit}</text>"#));
    food_markup(outfit.food) + &guards + &number.unwrap_or_default()
}

fn piece_markup(piece: Piece) -> String {
    faded_if(piece.is_faint, rotated(piece.facing, &markup::kind(piece.kind)))
}

fn start_markup(start: &Start, dragon: &Dragon) -> String {
    let (turn, length) = (rotation(start.heading), CELL_UNITS * (i32::from(start.length) - 1));
    let body = format!(r#"<path class="lying" transform="{turn}" d="M0 0v{length}"/>"#);
    let snake = placed(start.head, "", &(body + &head_markup(dragon, start.heading)));
    let (build, style) = (dragon.build.name(), dragon.style());
    format!(r#"<g class="dragon" data-build="{build}" style="{style}">{snake}</g>"#)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wardrobe::Picks;

    #[test]
    fn a_full_board_has_no_more_elements_than_one_a_tenth_as_full() {
        let kinds = Vec::from_iter(Thing::all());
        let elements = |count: usize| {
            let mut level = Sketch::blank(Size::new(64, 64));
            for (index, cell) in level.size.cells().take(count).enumerate() {
                level.draw(cell, Some(kinds[index % kinds.len()]));
            }
            sketch(&level, Outfit::of_level(&Picks::default(), "")).markup().matches('<').count()
        };
        assert!(elements(10) < elements(400));
        assert_eq!(elements(4096), elements(400));
    }
}
