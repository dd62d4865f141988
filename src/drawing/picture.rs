//! Any board as one SVG element, for galleries and previews.

use super::art::{self, UNITS};
use super::{Body, Face, figure};
use crate::game::{Board, Cell, Direction};
use crate::wardrobe::{Build, Dragon, Food, Outfit};

/// Markup that is as wide as its parent, and takes its ground from the theme or the world.
pub fn picture(board: &Board, outfit: Outfit) -> String {
    let size = board.size();
    let (width, height) = (UNITS * i32::from(size.cols), UNITS * i32::from(size.rows));
    let edges = if board.wraps() { "open" } else { "walls" };

    let mut svg = String::new();
    for which in 0..board.snakes().len() {
        svg += &of_snake(board, which, figure::dragon_at(outfit, board, which));
    }
    for cell in size.cells() {
        svg += &placed(cell, "", &art::of_cell(board, cell));
    }
    for apple in board.apples() {
        let fruit = apple.guise().map_or_else(|| food(outfit.food), |_| String::new());
        let art = art::halo(board, apple) + &fruit + &art::of_marks(board, apple);
        let (side, shift) = (apple.side, (i32::from(apple.side) - 1) * UNITS / 2);
        let grown = format!("translate({shift} {shift})scale({side})");
        svg += &placed(apple.cell, &grown, &if apple.is_faint() { art::faint(&art) } else { art });
    }
    let (shadows, cols, rows) = (art::shadows(board), size.cols, size.rows);
    format!(
        r#"<svg class="art miniature" style="--cols:{cols};--rows:{rows}" data-edges="{edges}" aria-hidden="true" viewBox="-10 -10 {width} {height}">{svg}<path class="dark" transform="scale({UNITS})" d="{shadows}"/></svg>"#
    )
}

/// A dragon's head alone, looking at the viewer.
pub fn portrait(dragon: &Dragon) -> String {
    let (style, build) = (dragon.style(), dragon.build.name());
    let head = turned_head(dragon, Direction::Down);
    format!(
        r#"<svg class="art dragon portrait" data-build="{build}" style="{style}" aria-hidden="true" viewBox="-20 -22 40 40">{head}</svg>"#
    )
}

pub fn of_food(shown: &Food) -> String {
    format!(
        r#"<svg class="art portrait" aria-hidden="true" viewBox="-13 -13 26 26">{}</svg>"#,
        food(shown)
    )
}

pub(super) fn food(food: &Food) -> String {
    if food.is_emoji() { r#"<text class="emoji" y="6">🍎</text>"#.into() } else { food.picture() }
}

pub(super) fn turned(way: Direction) -> String {
    format!("rotate({})", 90 * way as u32)
}

pub(super) fn turned_head(dragon: &Dragon, way: Direction) -> String {
    let emoji = r#"<text class="emoji" y="6" transform="scale(1.4)">🐲</text>"#;
    let emoji = if dragon.build == Build::Emoji { emoji } else { "" };
    format!(r#"<g transform="{}">{}</g>{emoji}"#, turned(way), figure::head(dragon))
}

pub(super) fn placed(cell: Cell, transform: &str, art: &str) -> String {
    if art.is_empty() {
        return String::new();
    }
    let (x, y) = (UNITS * i32::from(cell.col), UNITS * i32::from(cell.row));
    format!(r#"<g transform="translate({x} {y}){transform}">{art}</g>"#)
}

fn of_snake(board: &Board, which: usize, dragon: &Dragon) -> String {
    let snake = &board.snakes()[which];
    let Body { bands, thread, pattern, holes } = Body::of(board, snake, dragon.markings(), &[]);

    let mut body =
        format!(r#"<path class="holes" d="{holes}"/><path class="thread" d="{thread}"/>"#);
    for (band, path) in bands.iter().enumerate().rev().filter(|(_, path)| !path.is_empty()) {
        body += &format!(r#"<path class="band" style="{}" d="{path}"/>"#, Body::band_style(band));
    }
    let tip = if snake.len() > 1 { figure::tail_tip(dragon) } else { String::new() };
    let tail = placed(snake.tail().cell, &turned(snake.tail().exited), &tip);
    // On the live board the cells draw these.
    let bead = match dragon.build {
        Build::Emoji => r#"<circle class="scales" r="3"/>"#,
        Build::Squares => r#"<path class="box" d="M-8-8H8V8H-8z"/>"#,
        Build::Drawn => "",
    };
    let mut head: String = snake.segments().skip(1).map(|it| placed(it.cell, "", bead)).collect();
    head += &placed(snake.head().cell, "", &turned_head(dragon, snake.heading));
    head +=
        &placed(snake.head().cell, &turned(snake.heading), &art::of_ornaments(&snake.ornaments));
    let face = Face::of(board, snake, snake.heading, false);
    format!(
        r#"<g class="dragon" data-build="{}" data-mood="{}" style="{}" data-gaze="{}">{tail}<g transform="scale(.2)">{body}<path class="scales" d="{pattern}"/></g>{head}</g>"#,
        dragon.build.name(),
        face.mood.name(),
        dragon.style(),
        face.gaze_in_words(),
    )
}
