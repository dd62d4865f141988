use engine::{Cell, Size};
use words::t;

/// How each stroke is mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    FourWay,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::None, Self::LeftRight, Self::TopBottom, Self::FourWay, Self::HalfTurn];

    pub fn label(self) -> String {
        match self {
            Self::None => t!(symmetry_none),
            Self::LeftRight => t!(symmetry_left_right),
            Self::TopBottom => t!(symmetry_top_bottom),
            Self::FourWay => t!(symmetry_four_way),
            Self::HalfTurn => t!(symmetry_half_turn),
        }
    }

    /// The flips that give each copy of a stroke. The first gives the stroke itself.
    pub(super) fn flips(self) -> &'static [Flip] {
        const SAME: Flip = Flip { rows: false, cols: false };
        const COLS: Flip = Flip { rows: false, cols: true };
        const ROWS: Flip = Flip { rows: true, cols: false };
        const BOTH: Flip = Flip { rows: true, cols: true };
        match self {
            Self::None => &[SAME],
            Self::LeftRight => &[SAME, COLS],
            Self::TopBottom => &[SAME, ROWS],
            Self::FourWay => &[SAME, COLS, ROWS, BOTH],
            Self::HalfTurn => &[SAME, BOTH],
        }
    }
}

/// Says whether the rows are reversed, and whether the columns are.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    pub rows: bool,
    pub cols: bool,
}

impl Flip {
    pub fn apply(self, Cell { row, col }: Cell, size: Size) -> Cell {
        let flipped =
            |is_flipped, index, side: u8| if is_flipped { side - 1 - index } else { index };
        Cell::new(flipped(self.rows, row, size.rows), flipped(self.cols, col, size.cols))
    }
}
