//! Any board as one SVG element, for galleries and previews.

use super::art::{self, UNITS};
use crate::game::look::{Ink, Paint, Pen, line};
use crate::game::{Board, Cell, Direction, Snake};

const APPLE: [Ink; 2] = [line(Paint::Apple, 15, "M0 1.5h0"), line(Paint::Snake, 3, "M1-7l3-1")];
const EYES: Ink = line(Paint::Eye, 5, "M-4-3h0M4-3h0");
const HEAD: &str = "M0 0h0";

/// Markup that is as wide as its parent, and takes its colours from the theme.
pub fn picture(board: &Board) -> String {
    let size = board.size();
    let (width, height) = (UNITS * i32::from(size.cols), UNITS * i32::from(size.rows));
    let edges = if board.wraps() { "open" } else { "walls" };
    let floor = format!("M-10-10h{width}v{height}h-{width}z");
    let mut svg = art::stroke_or_fill(Paint::Board.property(), Pen::Fill, &floor);

    for (which, snake) in board.snakes().iter().enumerate() {
        svg += &of_snake(board, snake, which);
    }
    for cell in size.cells() {
        svg += &placed(cell, "", &art::of_cell(board, cell));
    }
    for apple in board.apples() {
        let fruit = APPLE.into_iter().filter(|_| apple.guise().is_none());
        let art = fruit.map(art::ink).collect::<String>() + &art::of_marks(board, apple);
        let (side, shift) = (apple.side, (i32::from(apple.side) - 1) * UNITS / 2);
        let grown = format!("translate({shift} {shift})scale({side})");
        svg += &placed(apple.cell, &grown, &if apple.is_faint() { art::faint(&art) } else { art });
    }
    let shadows = art::shadows(board);
    format!(
        r#"<svg class="art miniature" data-edges="{edges}" aria-hidden="true" viewBox="-10 -10 {width} {height}">{svg}<path class="dark" transform="scale({UNITS})" d="{shadows}"/></svg>"#
    )
}

fn placed(cell: Cell, transform: &str, art: &str) -> String {
    if art.is_empty() {
        return String::new();
    }
    let (x, y) = middle(cell);
    format!(r#"<g transform="translate({x} {y}){transform}">{art}</g>"#)
}

fn middle(cell: Cell) -> (i32, i32) {
    (UNITS * i32::from(cell.col), UNITS * i32::from(cell.row))
}

fn of_snake(board: &Board, snake: &Snake, which: usize) -> String {
    let (mut solid, mut faint) = (String::new(), String::new());
    // Strokes stop short where their round ends would cover a gap.
    let reach = if snake.segments().all(|segment| board.is_solid(segment)) { 10 } else { 6 };
    for (place, segment) in snake.segments().enumerate() {
        let path = if place == 0 || board.is_solid(segment) { &mut solid } else { &mut faint };
        let toward_head = (place > 0).then_some(segment.exited);
        let toward_tail = (place + 1 < snake.len()).then_some(segment.entered.opposite());
        for (rows, cols) in toward_head.into_iter().chain(toward_tail).map(Direction::offset) {
            let (x, y) = middle(segment.cell);
            *path += &format!("M{x} {y}l{} {}", reach * cols, reach * rows);
        }
    }
    let body = |path| art::stroke_or_fill(Paint::Snake.property(), Pen::Line(13), path);
    let face = [line(Paint::Head, 19, HEAD), EYES].map(art::ink).concat();
    let facing = format!("rotate({})", 90 * snake.heading as u32);
    let head = placed(snake.head().cell, &facing, &(face + &art::of_ornaments(snake)));
    let class = if which > 0 { "other" } else { "" };
    format!(r#"<g class="{class}">{}{}{head}</g>"#, art::faint(&body(&faint)), body(&solid))
}
