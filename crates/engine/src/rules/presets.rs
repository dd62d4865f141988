//! The settings and the start of each mode.

use crate::spawn::Spawn;
use crate::twists::{big, flying, levels};
use crate::{Cell, Direction, Mode, Setup, Size, Speed, Twists};

const ARCADE_SIZE: Size = Size::new(30, 30);

impl Mode {
    /// The mode's own settings, to change and pass to [`Rules::new`](crate::Rules::new).
    pub fn setup(self) -> Setup {
        let classic = Setup { mode: self, ..Setup::CLASSIC };
        let (size, millis, twists) = match self {
            Self::Classic => return classic,
            Self::Arcade => (ARCADE_SIZE, 100, Twists::NONE.with(&levels::TWIST)),
            Self::Feast => (Size::new(50, 50), 100, Twists::NONE.with(&big::TWIST)),
            Self::Arena => (Size::new(20, 20), 200, Twists::NONE),
            Self::Chase => return Setup { twists: Twists::NONE.with(&flying::TWIST), ..classic },
            Self::Versus => {
                let (size, speed) = (Size::new(24, 18), Speed::Millis(130));
                return Setup { size, speed, apples: 3, ..classic };
            }
        };
        Setup { size, speed: Speed::Millis(millis), twists, ..classic }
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
            Self::Classic | Self::Chase if size == Setup::CLASSIC.size => Cell::new(10, 10),
            _ => Cell::new(size.rows / 2, size.cols / 2),
        };
        Spawn { head, heading, body_side, length }
    }

    pub(crate) fn initial_score(self) -> u32 {
        u32::from(self == Self::Classic)
    }

    /// Where the first apple goes, unless it is placed at random like any other.
    pub(crate) fn first_apple(self, size: Size) -> Option<Cell> {
        (self == Self::Arcade && size == ARCADE_SIZE).then_some(Cell::new(10, 10))
    }
}
