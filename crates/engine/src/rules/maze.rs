use crate::{Cell, Size};

/// A pattern of blocks that scales to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Maze {
    /// An open board.
    None,
    /// A wall all round the edge.
    Box,
    /// Two long walls with a lane between them.
    Tunnel,
    /// Four sails that reach in from the edges.
    Mill,
    /// Rows of upright rails with a crossing in the middle.
    Rails,
    /// A cross of walls with a door in each arm, of which a small board keeps only stubs.
    Rooms,
}

#[doc(hidden)]
impl Maze {
    /// Replays store a maze as its index in this list, so new ones go at the end.
    pub const ALL: [Self; 6] =
        [Self::None, Self::Box, Self::Tunnel, Self::Mill, Self::Rails, Self::Rooms];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Box => "box",
            Self::Tunnel => "tunnel",
            Self::Mill => "mill",
            Self::Rails => "rails",
            Self::Rooms => "rooms",
        }
    }

    /// The shortest side on which the pattern survives the clearing round the start.
    pub fn min_side(self) -> u8 {
        match self {
            Self::None => *Size::SIDES.start(),
            Self::Box => 10,
            Self::Mill | Self::Rails => 11,
            Self::Tunnel | Self::Rooms => 12,
        }
    }

    pub(crate) fn has_block_at(self, size: Size, cell: Cell) -> bool {
        let Size { cols, rows } = size;
        let Cell { row, col } = cell;
        let (from_bottom, from_right) = (rows - 1 - row, cols - 1 - col);
        let (row_inset, col_inset) = (row.min(from_bottom), col.min(from_right));
        match self {
            Self::None => false,
            Self::Box => row_inset == 0 || col_inset == 0,
            Self::Tunnel => row_inset == (rows / 3).min(rows / 2 - 5) && col_inset >= cols / 6,
            Self::Mill => {
                let sail = |depth, height: u8, along, width: u8| {
                    depth < height * 2 / 7 && along == width * 2 / 5
                };
                sail(row, rows, col, cols)
                    || sail(from_right, cols, row, rows)
                    || sail(from_bottom, rows, from_right, cols)
                    || sail(col, cols, from_bottom, rows)
            }
            Self::Rails => {
                let gap = 4 + cols / 24;
                let on_rail = col_inset % gap == 2 && col_inset + 1 < cols / 2;
                on_rail && (2..rows / 2 - 1).contains(&row_inset)
            }
            Self::Rooms => {
                let is_door = |inset: u8, side: u8| inset.abs_diff(side / 4) <= 1 + side / 32;
                (row == rows / 2 && !is_door(col_inset, cols))
                    || (col == cols / 2 && !is_door(row_inset, rows))
            }
        }
    }
}
