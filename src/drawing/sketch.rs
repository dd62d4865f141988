//! A level that is being drawn, which may not make a board yet.

use super::art::{self, UNITS};
use super::picture::{food, placed, turned, turned_head};
use crate::game::level::{Sketch, Start, Thing};
use crate::game::{Piece, Size};
use crate::wardrobe::{Dragon, Outfit};

/// Like [`picture`](super::picture::picture), with only what the author has drawn.
pub fn picture(sketch: &Sketch, outfit: Outfit) -> String {
    // There may be thousands of blocks, and one path is quickly made again at every stroke.
    let (mut blocks, mut others) = (String::new(), String::new());
    for (cell, thing) in sketch.things() {
        if thing == Thing::BLOCK {
            let (x, y) = (UNITS * i32::from(cell.col), UNITS * i32::from(cell.row));
            blocks += &format!("M{} {}h16v16h-16z", x - 8, y - 8);
        } else {
            others += &placed(cell, "", &of_thing(thing, outfit));
        }
    }
    for (seat, start) in sketch.starts.iter().enumerate() {
        others += &of_start(start, outfit.dragon_of(seat));
    }
    let Size { cols, rows } = sketch.size;
    let (width, height) = (UNITS * i32::from(cols), UNITS * i32::from(rows));
    format!(
        r#"<svg class="art miniature" style="--cols:{cols};--rows:{rows}" aria-hidden="true" viewBox="-10 -10 {width} {height}"><path class="blocks" d="{blocks}"/>{others}</svg>"#
    )
}

/// One thing alone, for a palette.
pub fn swatch(thing: Thing, outfit: Outfit) -> String {
    format!(r#"<svg class="art" viewBox="-12 -12 24 24">{}</svg>"#, of_thing(thing, outfit))
}

fn of_thing(thing: Thing, outfit: Outfit) -> String {
    if let Some(piece) = thing.piece() {
        return of_piece(piece);
    }
    let guards: String = thing.guards().into_iter().map(of_piece).collect();
    let number = thing.glyph().to_digit(10).map(|it| format!(r#"<text y="6">{it}</text>"#));
    food(outfit.food) + &guards + &number.unwrap_or_default()
}

fn of_piece(piece: Piece) -> String {
    let inks: String = piece.kind.art.iter().copied().map(art::ink).collect();
    let svg = format!(r#"<g transform="{}">{inks}</g>"#, turned(piece.facing));
    if piece.is_faint { art::faint(&svg) } else { svg }
}

fn of_start(start: &Start, dragon: &Dragon) -> String {
    let (way, length) = (turned(start.heading), UNITS * (i32::from(start.length) - 1));
    let body = format!(r#"<path class="lying" transform="{way}" d="M0 0v{length}"/>"#);
    let snake = placed(start.head, "", &(body + &turned_head(dragon, start.heading)));
    let (build, style) = (dragon.build.name(), dragon.style());
    format!(r#"<g class="dragon" data-build="{build}" style="{style}">{snake}</g>"#)
}
