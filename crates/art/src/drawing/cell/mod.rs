mod crowd;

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
        let has_picture = !is_block && !crowd::holds_pieces_of(board, cell);
        let mut picture = if has_picture { markup::pieces_on(board, cell) } else { String::new() };
        match (tile, board.apple_at(cell)) {
            (Tile::Snake, _) => look.show_snake(board, outfit, cell),
            (Tile::Apple, Some(apple)) => {
                look.show_apple(apple, outfit.food, cell);
                let is_plain = !AppleSprite::is_needed_for(apple);
                if is_plain && !outfit.food.is_emoji() && !board.mechanics().is_crowded {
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

    /// The pictures that the cells of a crowded level leave out, as one to lay over the board.
    pub fn of_crowd(board: &Board, outfit: Outfit) -> Svg {
        if board.mechanics().is_crowded { crowd::picture(board, outfit) } else { Svg::default() }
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

#[cfg(test)]
mod tests {
    use engine::level::crowds::{Crowd, Layout};
    use engine::{Game, Mode, Scenario, Twists};

    use super::*;

    #[test]
    fn each_key_and_lock_is_drawn_once_whether_or_not_they_are_a_crowd() {
        let (twists, outfit) = (Twists::named(["keys"]).unwrap(), Outfit::of_mode(Mode::Feast));
        for (side, is_crowded) in [(10, false), (40, true)] {
            let layout = Layout::Scattered;
            let recipe =
                Crowd { side, twists, layout, percent: 20, refills: false, has_rivals: false };
            let game = Game::of(&Scenario::of_level(recipe.level().unwrap()).unwrap(), 1);
            let board = game.board();
            let tiles = CellLook::of_crowd(board, outfit).markup().matches("h20v20").count();
            let has_picture =
                |&cell: &Cell| !CellLook::of(board, None, outfit, cell).picture.is_empty();
            let pictures = board.size().cells().filter(has_picture).count();
            let sprites = board.apples().iter().filter(|it| AppleSprite::is_shown_for(board, it));
            let all = board.apples().len() + board.pieces().count();
            let expected = if is_crowded { (all, 0) } else { (0, all) };
            assert_eq!((tiles, pictures + sprites.count()), expected);
        }
    }
}
