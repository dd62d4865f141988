use super::spawn::Spawn;
use super::twists::{big, flying, levels};
use super::{Cell, Direction, Maze, Setup, Size, Speed, Twists};

/// A named starting point for a set of [`Rules`](super::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// 15×15, with the dragon.
    Classic,
    /// 30×30, faster with every level.
    Arcade,
    /// 50×50, with big apples.
    Feast,
    /// 20×20, from length 10.
    Arena,
    /// 15×15, with flying apples.
    Chase,
    /// 24×18, for a [`Match`](super::Match).
    Versus,
}

impl Mode {
    /// Replays store a mode as its place in this list, so new ones go at the end.
    pub(crate) const ALL: [Self; 6] =
        [Self::Classic, Self::Arcade, Self::Feast, Self::Arena, Self::Chase, Self::Versus];

    /// Those that are played alone.
    pub(crate) const SOLO: [Self; 5] =
        [Self::Classic, Self::Arcade, Self::Feast, Self::Arena, Self::Chase];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Feast => "feast",
            Self::Arena => "arena",
            Self::Chase => "chase",
            Self::Versus => "versus",
        }
    }

    /// The mode's own settings, to change and pass to [`Rules::new`](super::Rules::new).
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

    pub(super) fn spawn(self, size: Size) -> Spawn {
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

    pub(super) fn opening_score(self) -> u32 {
        u32::from(self == Self::Classic)
    }

    /// Where the first apple goes, unless it is drawn like any other.
    pub(super) fn first_apple(self, size: Size) -> Option<Cell> {
        (self == Self::Arcade && size == self.setup().size).then_some(Cell::new(10, 10))
    }
}
