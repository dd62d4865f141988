//! On a phone, a wide board is turned, and a large one shows through a viewport that follows the
//! head.

use engine::{Board, Cell, Orientation, Size};

use super::face::nearest_food;

/// The viewport follows the head if cells would be smaller than this. Lengths here are CSS pixels.
const SMALLEST_CELL: f32 = 14.0;
/// A player who has this much room each way would rather see the whole board.
const LARGE_SCREEN: f32 = 480.0;
/// A board is turned if that makes its cells this many times as large. Several players gain an end
/// each by it, so for them it is enough that the cells do not shrink.
const GAIN_TO_TURN: f32 = 1.2;
/// A turned board stays so while it keeps this part of that gain, so that it does not flip whenever
/// a caption takes another line.
const GAIN_KEPT: f32 = 0.9;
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

    /// The way round in which the board is best shown to that many players, if it now lies as
    /// `current` says.
    pub fn orientation(self, board: &Board, players: usize, current: Orientation) -> Orientation {
        let size = board.size();
        let gain =
            self.cell_to_fit(Orientation::Turned.size_on_screen(size)) / self.cell_to_fit(size);
        let needed = if players > 1 { 1.0 } else { GAIN_TO_TURN };
        let needed = needed * if current.is_turned() { GAIN_KEPT } else { 1.0 };
        let shows_whole = !Self { width: self.height, height: self.width }.follows(board);
        let turns =
            size.cols > size.rows && self.height > self.width && gain > needed && shows_whole;
        if turns { Orientation::Turned } else { Orientation::Upright }
    }

    /// Whether the board is too large to show whole when it is upright.
    pub fn follows(self, board: &Board) -> bool {
        // In a match everyone has to see their own snake.
        let is_small_screen =
            board.seats() == 1 && (1.0..LARGE_SCREEN).contains(&self.width.min(self.height));
        is_small_screen && self.cell_to_fit(board.size()) < SMALLEST_CELL
    }

    fn cell_to_fit(self, size: Size) -> f32 {
        let fit = |room: f32, cells: u8| (room - 2.0 * FRAME) / f32::from(cells);
        fit(self.width, size.cols).min(fit(self.height, size.rows))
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
    use engine::{Game, Mode};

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
    fn a_wide_board_is_turned_only_where_that_makes_it_clearly_larger_and_whole() {
        use Orientation::{Turned, Upright};

        for ((width, height), (cols, rows), players, current, expected) in [
            ((374.0, 560.0), (24, 12), 1, Upright, Turned),
            ((560.0, 374.0), (24, 12), 1, Turned, Upright),
            ((374.0, 560.0), (15, 15), 2, Turned, Upright),
            ((560.0, 374.0), (12, 24), 1, Upright, Upright),
            ((374.0, 560.0), (64, 20), 1, Upright, Upright),
            ((344.0, 390.0), (24, 18), 1, Upright, Upright),
            ((344.0, 390.0), (24, 18), 1, Turned, Turned),
            ((344.0, 390.0), (24, 18), 2, Upright, Turned),
        ] {
            let game = staged(Size::new(cols, rows), &[Cell::new(0, 0)], Cell::new(1, 1));
            let found = Viewport { width, height }.orientation(game.board(), players, current);
            assert_eq!(found, expected, "{cols}×{rows} in {width}×{height}");
        }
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
