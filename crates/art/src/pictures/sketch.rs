//! The pictures of a level that is being drawn, which may not make a board yet.

use engine::level::{Sketch, Start, Thing};
use engine::{Piece, Size};

use super::items::{food_markup, head_markup};
use crate::markup::{self, CELL_UNITS, faded_if, placed, rotated, rotation};
use crate::svg::Svg;
use crate::wardrobe::{Dragon, Outfit};

/// Like [`board`](super::board()), with only what the author has drawn.
pub fn sketch(sketch: &Sketch, outfit: Outfit) -> Svg {
    // There may be thousands of blocks, and one path is quickly made again at every stroke.
    let (mut blocks, mut others) = (String::new(), String::new());
    for (cell, thing) in sketch.things() {
        if thing == Thing::BLOCK {
            let (x, y) = (CELL_UNITS * i32::from(cell.col), CELL_UNITS * i32::from(cell.row));
            blocks += &format!("M{} {}h16v16h-16z", x - 8, y - 8);
        } else {
            others += &placed(cell, "", &thing_markup(thing, outfit));
        }
    }
    for (seat, start) in sketch.starts.iter().enumerate() {
        others += &start_markup(start, outfit.dragon_of(seat));
    }
    let Size { cols, rows } = sketch.size;
    let (width, height) = (CELL_UNITS * i32::from(cols), CELL_UNITS * i32::from(rows));
    Svg::new(format!(
        r#"<svg class="art miniature" style="--cols:{cols};--rows:{rows}" aria-hidden="true" viewBox="-10 -10 {width} {height}"><path class="blocks" d="{blocks}"/>{others}</svg>"#
    ))
}

/// One thing alone, for the editor's palette.
pub fn thing(thing: Thing, outfit: Outfit) -> Svg {
    let contents = thing_markup(thing, outfit);
    Svg::new(format!(r#"<svg class="art" viewBox="-12 -12 24 24">{contents}</svg>"#))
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
