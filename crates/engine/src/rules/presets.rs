//! The settings and the start of each mode.

use crate::spawn::Spawn;
use crate::twists::{big, flying, levels};
use crate::{Cell, Direction, Maze, Mode, Setup, Size, Speed, Twists};

impl Mode {
    /// The mode's own settings, to change and pass to [`Rules::new`](crate::Rules::new).
    pub fn setup(self) -> Setup {
        let none = Twists::NONE;
        let (side, millis, twists) = match self {
            Self::Classic => (15, 150, none),
            Self::Arcade => (30, 100, none.with(&levels::TWIST)),
            Self::Feast => (50, 100, none.with(&big::TWIST)),
            Self::Arena => (20, 200, none),
            Self::Chase => (15, 150, none.with(&flying::TWIST)),
            Self::Versus => {
                let (size, speed) = (Size::new(24, 18), Speed::Millis(130));
                return Setup { mode: self, size, speed, apples: 3, ..Self::Classic.setup() };
            }
        };
        Setup {
            mode: self,
            size: Size::new(side, side),
            speed: Speed::Millis(millis),
            apples: 1,
            maze: Maze::None,
            twists,
        }
    }

    pub(crate) fn spawn(self, size: Size) -> Spawn {
        use Direction::{Down, Left, Right, Up};

        let (heading, body_side, length) = match self {
            Self::Classic | Self::Chase => (Right, Left, 1),
            Self::Arcade => (Up, Down, 1),
            Self::Feast | Self::Versus => (Right, Left, 4),
            Self::Arena => (Up, Right, 10),
        };
        let head = match self {
            Self::Classic | Self::Chase if size == self.setup().size => Cell::new(10, 10),
            _ => Cell::new(size.rows / 2, size.cols / 2),
        };
        Spawn { head, heading, body_side, length }
    }

    pub(crate) fn initial_score(self) -> u32 {
        u32::from(self == Self::Classic)
    }

    /// Where the first apple goes, unless it is placed at random like any other.
    pub(crate) fn first_apple(self, size: Size) -> Option<Cell> {
        (self == Self::Arcade && size == self.setup().size).then_some(Cell::new(10, 10))
    }
}
