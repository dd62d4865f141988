//! On a phone, a large board shows through a viewport that follows the head.

use engine::{Board, Cell};

use super::face::nearest_food;

/// The viewport follows the head if cells would be smaller than this. Lengths here are CSS pixels.
const SMALLEST_CELL: f32 = 14.0;
/// A player who has this much room each way would rather see the whole board.
const LARGE_SCREEN: f32 = 480.0;
/// The width of the board's frame, which lies outside its cells.
const FRAME: f32 = 4.0;
/// How far from the viewport's edge the badge stays.
const BADGE_MARGIN: f32 = 18.0;

/// The space that the page gives the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
}

/// A badge at the viewport's edge, which points to food that is out of sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoodBadge {
    pub position: (f32, f32),
    /// The badge points -1, 0 or 1 to the right, and the same downward.
    pub toward: (i8, i8),
}

impl Viewport {
    /// The side of a cell while the viewport follows the head.
    pub const CELL: f32 = 16.0;

    /// Whether the board is too large to show whole.
    pub fn follows(self, board: &Board) -> bool {
        let size = board.size();
        let fit = |room: f32, cells: u8| (room - 2.0 * FRAME) / f32::from(cells);
        // In a match everyone has to see their own snake.
        let is_small_screen =
            board.seats() == 1 && (1.0..LARGE_SCREEN).contains(&self.width.min(self.height));
        is_small_screen
            && fit(self.width, size.cols).min(fit(self.height, size.rows)) < SMALLEST_CELL
    }

    /// Where the board's top left corner goes, to have the head as near the middle as it can be.
    pub fn corner(self, board: &Board) -> (f32, f32) {
        let (size, (x, y)) = (board.size(), middle(board.head()));
        let along = |room: f32, cells: u8, head: f32| {
            let spare = room - f32::from(cells) * Self::CELL;
            if spare >= 2.0 * FRAME {
                spare / 2.0
            } else {
                (room / 2.0 - head).min(FRAME).max(spare - FRAME)
            }
        };
        (along(self.width, size.cols, x).floor(), along(self.height, size.rows, y).floor())
    }

    /// Points to the nearest food, unless that is in sight.
    pub fn food_badge(self, board: &Board) -> Option<FoodBadge> {
        let ((left, top), (x, y)) =
            (self.corner(board), middle(nearest_food(board, board.head())?));
        let along = |room: f32, position: f32| {
            let toward = i8::from(position > room) - i8::from(position < 0.0);
            (position.min(room - BADGE_MARGIN).max(BADGE_MARGIN), toward)
        };
        let ((x, right), (y, down)) = (along(self.width, left + x), along(self.height, top + y));
        ((right, down) != (0, 0)).then_some(FoodBadge { position: (x, y), toward: (right, down) })
    }
}

fn middle(cell: Cell) -> (f32, f32) {
    ((f32::from(cell.col) + 0.5) * Viewport::CELL, (f32::from(cell.row) + 0.5) * Viewport::CELL)
}

#[cfg(test)]
mod tests {
    use engine::testing::staged;
    use engine::{Game, Mode, Size};

    use super::*;

    const PHONE: Viewport = Viewport { width: 344.0, height: 400.0 };

    fn feast(head: Cell, apple: Cell) -> Game {
        staged(Size::new(50, 50), &[head], apple)
    }

    #[test]
    fn only_a_large_board_on_a_small_screen_is_followed() {
        let follows =
            |viewport: Viewport, mode: Mode| viewport.follows(Game::new(mode.into(), 1).board());
        assert!(follows(PHONE, Mode::Feast));
        assert!(!follows(PHONE, Mode::Classic));
        assert!(!follows(Viewport { width: 560.0, height: 560.0 }, Mode::Feast));
        assert!(!follows(Viewport::default(), Mode::Feast), "before it has been measured");
    }

    #[test]
    fn the_head_is_in_the_middle_until_an_edge_comes_into_sight() {
        let corner = |row, col| PHONE.corner(feast(Cell::new(row, col), Cell::new(1, 1)).board());
        assert_eq!(corner(25, 25), (172.0 - 408.0, 200.0 - 408.0));
        assert_eq!(corner(0, 49), (344.0 - 800.0 - FRAME, FRAME));
    }

    #[test]
    fn a_badge_at_the_edge_shows_the_way_to_food_out_of_sight() {
        let food_badge =
            |row, col| PHONE.food_badge(feast(Cell::new(25, 25), Cell::new(row, col)).board());
        assert_eq!(food_badge(20, 30), None);
        assert_eq!(
            food_badge(25, 49),
            Some(FoodBadge { position: (326.0, 200.0), toward: (1, 0) })
        );
        assert_eq!(food_badge(0, 0), Some(FoodBadge { position: (18.0, 18.0), toward: (-1, -1) }));
    }
}
