use engine::{Apple, Board, Size, Snake};

use super::items::{food_markup, head_markup};
use crate::drawing::dragon::{ornaments, tail_tip};
use crate::drawing::{Body, Face, overlay};
use crate::markup::{self, CELL_UNITS, faded_if, placed, rotation};
use crate::svg::Svg;
use crate::wardrobe::{Build, Dragon, Food, Outfit};

/// A whole board. Its background comes from the theme, or from the world of an element round it.
pub fn board(board: &Board, outfit: Outfit) -> Svg {
    let mut svg = String::new();
    for (index, snake) in board.snakes().iter().enumerate() {
        svg += &snake_markup(board, snake, outfit.dragon_of_snake(board, index));
    }
    for cell in board.size().cells() {
        svg += &placed(cell, "", &markup::pieces_on(board, cell));
    }
    for apple in board.apples() {
        svg += &apple_markup(board, apple, outfit.food);
    }
    let Size { cols, rows } = board.size();
    let (width, height) = (CELL_UNITS * i32::from(cols), CELL_UNITS * i32::from(rows));
    let (edges, shadows) = (if board.wraps() { "open" } else { "walls" }, overlay::shadows(board));
    Svg::new(format!(
        r#"<svg class="art miniature" style="--cols:{cols};--rows:{rows}" data-edges="{edges}" aria-hidden="true" viewBox="-10 -10 {width} {height}">{svg}<path class="dark" transform="scale({CELL_UNITS})" d="{shadows}"/></svg>"#
    ))
}

fn apple_markup(board: &Board, apple: &Apple, food: &Food) -> String {
    let food = apple.covering_mark().map_or_else(|| food_markup(food), |_| String::new());
    let svg = markup::halo(board, apple) + &food + &markup::marks(board, apple);
    let (side, shift) = (apple.side, (i32::from(apple.side) - 1) * CELL_UNITS / 2);
    let enlarge = format!("translate({shift} {shift})scale({side})");
    placed(apple.cell, &enlarge, &faded_if(apple.is_faint(), svg))
}

fn snake_markup(board: &Board, snake: &Snake, dragon: &Dragon) -> String {
    let Body { bands, thread, pattern, holes } =
        Body::of(board, snake, dragon.drawn_pattern(), &[]);
    let mut body =
        format!(r#"<path class="holes" d="{holes}"/><path class="thread" d="{thread}"/>"#);
    for (band, path) in bands.iter().enumerate().rev().filter(|(_, path)| !path.is_empty()) {
        body += &format!(r#"<path class="band" style="{}" d="{path}"/>"#, Body::band_style(band));
    }
    let tip = if snake.len() > 1 { tail_tip(dragon) } else { Svg::default() };
    let tail = placed(snake.tail().cell, &rotation(snake.tail().exited), tip.markup());
    // On the live board, the cells draw these beads.
    let bead = match dragon.build {
        Build::Emoji => r#"<circle class="scales" r="3"/>"#,
        Build::Squares => r#"<path class="box" d="M-8-8H8V8H-8z"/>"#,
        Build::Drawn => "",
    };
    let beads: String =
        snake.segments().skip(1).map(|segment| placed(segment.cell, "", bead)).collect();
    let head = placed(snake.head().cell, "", &head_markup(dragon, snake.heading))
        + &placed(snake.head().cell, &rotation(snake.heading), ornaments(snake).markup());
    let face = Face::of(board, snake, snake.heading, false);
    format!(
        r#"<g class="dragon" data-build="{}" data-mood="{}" style="{}" data-gaze="{}">{tail}<g transform="scale(.2)">{body}<path class="scales" d="{pattern}"/></g>{beads}{head}</g>"#,
        dragon.build.name(),
        face.mood.name(),
        dragon.style(),
        face.gaze_attribute(),
    )
}
