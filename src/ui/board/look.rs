//! The classes, text and art of one cell.

use super::fruit::needs_sprite;
use crate::drawing::{art, figure};
use crate::game::{Apple, BLOCK, Board, Cell, Tile};
use crate::wardrobe::{Build, Food, Outfit};

#[derive(Clone, PartialEq, Eq)]
pub struct Look {
    pub class: String,
    pub text: &'static str,
    /// Markup to lay over the cell.
    pub art: String,
}

impl Look {
    pub fn empty() -> Self {
        Self { class: "cell".into(), text: "", art: String::new() }
    }

    pub fn of(board: &Board, ghost: Option<&Board>, outfit: Outfit, cell: Cell) -> Self {
        let mut look = Self::empty();
        // A maze has hundreds of blocks, which the stylesheet draws more cheaply.
        if !(board.tile(cell) == Tile::Block && board.terrain().has(cell, &BLOCK)) {
            look.art = art::of_cell(board, cell);
        }
        let apple = board.apple_at(cell);
        match (board.tile(cell), apple) {
            (Tile::Snake, _) => look.show_snake(board, outfit, cell),
            (Tile::Apple, Some(apple)) => look.show_apple(apple, outfit.food, cell),
            _ => {
                let pieces = board.pieces_at(cell).chain(apple.and_then(Apple::guise));
                pieces.for_each(|piece| look.add(piece.kind.class, !piece.is_faint));
            }
        }
        look.add("ghost", ghost.is_some_and(|ghost| ghost.tile(cell) == Tile::Snake));
        Self { art: art::framed(&look.art), ..look }
    }

    fn show_snake(&mut self, board: &Board, outfit: Outfit, cell: Cell) {
        let (snakes, square) = (board.snakes(), board.square(cell));
        let head = snakes.iter().position(|snake| snake.head().cell == cell);
        let which = head.unwrap_or(square.snake.into());
        self.add(if head.is_some() { "snake-head" } else { "snake-body" }, true);
        self.add(&format!("seat-{}", snakes[which].seat + 1), board.seats() > 1);
        match figure::dragon_at(outfit, board, which).build {
            Build::Emoji => {
                self.text = if head.is_some() { "🐲" } else { "●" };
                self.add(if head.is_some() { "lifted" } else { "bead" }, true);
            }
            Build::Squares => self.add("boxed", head.is_none()),
            Build::Drawn => return,
        }
        self.add("tip", snakes.iter().any(|snake| snake.tail().cell == cell));
        self.add("faint", !square.has_solid_snake());
    }

    fn show_apple(&mut self, apple: &Apple, food: &Food, cell: Cell) {
        if food.is_emoji() {
            self.text = if apple.cell == cell { "🍎" } else { "" };
        } else if !needs_sprite(apple) {
            self.art += &food.picture();
        }
        self.add("apple", true);
        self.add("big", apple.is_big());
        self.add("lifted", needs_sprite(apple));
        apple.marks().for_each(|mark| self.add(mark.kind.class, true));
    }

    fn add(&mut self, class: &str, is_wanted: bool) {
        if is_wanted && !class.is_empty() {
            self.class.push(' ');
            self.class += class;
        }
    }
}
