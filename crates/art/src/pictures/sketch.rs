//! The pictures of a level that is being drawn, which may not make a board yet.

use engine::level::{Sketch, Start, Thing};
use engine::{Cell, Piece, Size};

use super::items::{food_markup, head_markup};
use crate::markup::{self, CELL_UNITS, faded_if, placed, rotated, rotation};
use crate::svg::Svg;
use crate::wardrobe::{Dragon, Outfit};

/// Like [`board`](super::board()), with only what the author has drawn.
pub fn sketch(sketch: &Sketch, outfit: Outfit) -> Svg {
    let mut contents = things_markup(sketch.things().collect(), outfit);
    for (seat, start) in sketch.starts.iter().enumerate() {
        contents += &start_markup(start, outfit.dragon_of(seat));
    }
    framed("art miniature", sketch.size, &contents)
}

/// The things in one row of a sketch, with no floor under them.
pub fn sketch_row(row: &[Option<Thing>], outfit: Outfit) -> Svg {
    if row.is_empty() {
        return Svg::default();
    }
    let size = Size::new(row.len() as u8, 1);
    let things = size.cells().zip(row).filter_map(|(cell, thing)| Some((cell, (*thing)?)));
    framed("art", size, &things_markup(things.collect(), outfit))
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

fn things_markup(things: Vec<(Cell, Thing)>, outfit: Outfit) -> String {
    // There may be thousands of blocks, and one path for them all is quick to draw.
    let (mut blocks, mut others) = (String::new(), String::new());
    for (cell, thing) in things {
        if thing == Thing::BLOCK {
            let (x, y) = (CELL_UNITS * i32::from(cell.col), CELL_UNITS * i32::from(cell.row));
            blocks += &format!("M{} {}h16v16h-16z", x - 8, y - 8);
        } else {
            others += &placed(cell, "", &thing_markup(thing, outfit));
        }
    }
    format!(r#"<path class="blocks" d="{blocks}"/>{others}"#)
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
