//! The classes, text and art of one cell.

use super::art;
use crate::game::{Apple, BLOCK, Board, Cell, Direction, Mode, Tile};

#[derive(Clone, PartialEq, Eq)]
pub struct Look {
    pub class: String,
    pub text: &'static str,
    /// Markup to lay over the cell.
    pub art: String,
}

/// The family of shapes that the stylesheet draws a mode with.
pub fn skin(board: &Board) -> &'static str {
    match board.rules().mode {
        Mode::Classic | Mode::Chase => "dragon",
        Mode::Arcade => "squares",
        Mode::Feast | Mode::Arena | Mode::Versus => "smooth",
    }
}

impl Look {
    pub fn empty() -> Self {
        Self { class: "cell".into(), text: "", art: String::new() }
    }

    pub fn of(board: &Board, ghost: Option<&Board>, cell: Cell) -> Self {
        let mut look = Self::empty();
        let apple = board.apple_at(cell);
        match (board.tile(cell), apple) {
            (Tile::Snake, _) => look.show_snake(board, cell),
            (Tile::Apple, Some(apple)) => {
                look.text = if apple.cell == cell { "🍎" } else { "" };
                look.add("apple", true);
                look.add("big", apple.is_big());
                look.add("lifted", needs_sprite(apple));
                apple.marks().for_each(|mark| look.add(mark.kind.class, true));
            }
            _ => {
                let pieces = board.pieces_at(cell).chain(apple.and_then(Apple::guise));
                pieces.for_each(|piece| look.add(piece.kind.class, !piece.is_faint));
            }
        }
        look.add("ghost", ghost.is_some_and(|ghost| ghost.tile(cell) == Tile::Snake));
        if skin(board) != "dragon" {
            look.text = "";
        }
        // A maze has hundreds of blocks, which the stylesheet draws more cheaply.
        if !(board.tile(cell) == Tile::Block && board.terrain().has(cell, &BLOCK)) {
            look.art = art::framed(&art::of_cell(board, cell));
        }
        look
    }

    fn show_snake(&mut self, board: &Board, cell: Cell) {
        let (snakes, square) = (board.snakes(), board.square(cell));
        if snakes.iter().any(|snake| snake.head().cell == cell) {
            self.text = "🐲";
            return self.add("snake-head", true);
        }
        self.text = "●";
        self.add("snake-body", true);
        for way in Direction::ALL {
            self.add(&format!("to-{}", way.name()), square.is_linked(way));
        }
        self.add("tip", snakes.iter().any(|snake| snake.tail().cell == cell));
        self.add("faint", !square.has_solid_snake());
        self.add("other", square.snake > 0);
    }

    fn add(&mut self, class: &str, is_wanted: bool) {
        if is_wanted && !class.is_empty() {
            self.class.push(' ');
            self.class += class;
        }
    }
}

/// A cell cannot draw what leaves it, since a row clips its contents. Marks may, or move an apple.
pub fn needs_sprite(apple: &Apple) -> bool {
    apple.is_big() || apple.marks().next().is_some()
}
