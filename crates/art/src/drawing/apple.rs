use engine::twists::flying::WINGS;
use engine::{Apple, Board, Piece};

use crate::markup::{self, cell_svg};
use crate::svg::Svg;
use crate::wardrobe::Food;

/// An apple that is drawn over the cells, and not by its own cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AppleSprite {
    /// It is 🍎, or empty if the picture has the food or a mark covers it.
    pub emoji: &'static str,
    /// An `<svg>` each for the halo, the food and the marks, where the apple has them.
    pub picture: Svg,
}

impl AppleSprite {
    /// A row of cells clips its contents, and marks may reach beyond a cell or move an apple.
    pub fn is_needed_for(apple: &Apple) -> bool {
        apple.is_big() || apple.marks().next().is_some()
    }

    /// Whether the apple has a sprite on this board. A crowd leaves only big ones their own.
    pub fn is_shown_for(board: &Board, apple: &Apple) -> bool {
        if board.mechanics().is_crowded { apple.is_big() } else { Self::is_needed_for(apple) }
    }

    /// The factors by which CSS mirrors the arrow of a flying apple, across and down.
    pub fn arrow_scale(apple: &Apple) -> Option<(i8, i8)> {
        let factor = |is_mirrored| if is_mirrored { -1 } else { 1 };
        apple.mark(&WINGS).map(|wings| (factor(wings.value & 1 == 1), factor(wings.value >= 2)))
    }

    /// The arrow of a flying apple always points up and left, so that a bounce changes no markup.
    pub fn of(board: &Board, apple: &Apple, food: &Food) -> Self {
        let (emoji, drawn_food) = match apple.covering_mark() {
            Some(_) => ("", String::new()),
            None if food.is_emoji() => ("🍎", String::new()),
            None => ("", food.markup()),
        };
        let mut apple = *apple;
        if let Some(wings) = apple.mark(&WINGS) {
            apple.replace_mark(Piece { value: 0, ..wings });
        }
        let picture = cell_svg("art halo", &markup::halo(board, &apple))
            + &cell_svg("art", &drawn_food)
            + &cell_svg("art", &markup::marks(board, &apple));
        Self { emoji, picture: Svg::new(picture) }
    }
}
