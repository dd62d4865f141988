use engine::{Apple, BLOCK, Board, Cell, Tile};

use super::AppleSprite;
use crate::lookup::look_of;
use crate::markup;
use crate::svg::Svg;
use crate::wardrobe::{Build, Food, Outfit};

/// The classes, the text and the picture of one cell of the flat board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellLook {
    pub class: String,
    pub text: &'static str,
    /// An `<svg>` to lay over the cell, or nothing.
    pub picture: Svg,
}

impl CellLook {
    pub fn empty() -> Self {
        Self { class: "cell".into(), text: "", picture: Svg::default() }
    }

    pub fn of(board: &Board, ghost: Option<&Board>, outfit: Outfit, cell: Cell) -> Self {
        let (mut look, tile) = (Self::empty(), board.tile(cell));
        // A maze has hundreds of blocks, which the stylesheet draws more cheaply.
        let is_block = tile == Tile::Block && board.terrain().has(cell, &BLOCK);
        let mut picture = if is_block { String::new() } else { markup::pieces_on(board, cell) };
        match (tile, board.apple_at(cell)) {
            (Tile::Snake, _) => look.show_snake(board, outfit, cell),
            (Tile::Apple, Some(apple)) => {
                look.show_apple(apple, outfit.food, cell);
                if !outfit.food.is_emoji() && !AppleSprite::is_needed_for(apple) {
                    picture += &outfit.food.markup();
                }
            }
            (_, apple) => {
                for piece in board.pieces_at(cell).chain(apple.and_then(Apple::covering_mark)) {
                    look.add_class(look_of(piece.kind).class, !piece.is_faint);
                }
            }
        }
        look.add_class("ghost", ghost.is_some_and(|ghost| ghost.tile(cell) == Tile::Snake));
        Self { picture: Svg::new(markup::cell_svg("art", &picture)), ..look }
    }

    fn show_snake(&mut self, board: &Board, outfit: Outfit, cell: Cell) {
        let (snakes, cell_state) = (board.snakes(), board.cell_state(cell));
        let head_owner = snakes.iter().position(|snake| snake.head().cell == cell);
        let (index, is_head) =
            (head_owner.unwrap_or(cell_state.snake.into()), head_owner.is_some());
        self.add_class(if is_head { "snake-head" } else { "snake-body" }, true);
        self.add_class(&format!("seat-{}", snakes[index].seat + 1), board.seats() > 1);
        match outfit.dragon_of_snake(board, index).build {
            Build::Emoji => {
                self.text = if is_head { "🐲" } else { "●" };
                self.add_class(if is_head { "lifted" } else { "bead" }, true);
            }
            Build::Squares => self.add_class("boxed", !is_head),
            Build::Drawn => return,
        }
        self.add_class("tip", snakes.iter().any(|snake| snake.tail().cell == cell));
        self.add_class("faint", !cell_state.has_solid_snake());
    }

    fn show_apple(&mut self, apple: &Apple, food: &Food, cell: Cell) {
        if food.is_emoji() && apple.cell == cell {
            self.text = "🍎";
        }
        self.add_class("apple", true);
        self.add_class("big", apple.is_big());
        self.add_class("lifted", AppleSprite::is_needed_for(apple));
        apple.marks().for_each(|mark| self.add_class(look_of(mark.kind).class, true));
    }

    fn add_class(&mut self, class: &str, is_wanted: bool) {
        if is_wanted && !class.is_empty() {
            self.class.push(' ');
            self.class += class;
        }
    }
}
