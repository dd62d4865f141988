use crate::{Cell, Direction, Size};

/// How the board lies on the screen. No rule depends on it: it only translates what a player sees
/// and presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    Upright,
    /// A quarter turn anticlockwise, so that the board's left edge is at the bottom.
    Turned,
}

impl Orientation {
    pub fn is_turned(self) -> bool {
        self == Self::Turned
    }

    /// Where a direction of the board points on the screen.
    pub fn way_on_screen(self, way: Direction) -> Direction {
        if self.is_turned() { way.anticlockwise() } else { way }
    }

    /// The direction of the board that points this way on the screen.
    pub fn way_on_board(self, way: Direction) -> Direction {
        if self.is_turned() { way.clockwise() } else { way }
    }

    pub fn size_on_screen(self, size: Size) -> Size {
        if self.is_turned() { Size::new(size.rows, size.cols) } else { size }
    }

    /// The row and column in which a cell of a board of that `size` is seen.
    pub fn cell_on_screen(self, cell: Cell, size: Size) -> Cell {
        if self.is_turned() { Cell::new(size.cols - 1 - cell.col, cell.row) } else { cell }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_on_the_board_is_seen_as_a_step_the_matching_way() {
        let (size, cell) = (Size::new(9, 5), Cell::new(1, 6));
        for orientation in [Orientation::Upright, Orientation::Turned] {
            let seen = |cell| orientation.cell_on_screen(cell, size);
            for way in Direction::ALL {
                let on_screen = orientation.way_on_screen(way);
                assert_eq!(
                    seen(cell.shifted(way.offset())),
                    seen(cell).shifted(on_screen.offset())
                );
                assert_eq!(orientation.way_on_board(on_screen), way);
            }
        }
    }
}
