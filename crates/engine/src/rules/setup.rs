use std::ops::RangeInclusive;

use crate::{Maze, Mode, Size, Speed, Twists};

/// Settings that have not been checked yet. Start from [`Mode::setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Decides how the snake and the score start.
    pub mode: Mode,
    /// 5 to 64 cells a side.
    pub size: Size,
    /// The starting speed.
    pub speed: Speed,
    /// How many apples are out at a time, from 1 to 10.
    pub apples: u8,
    /// The blocks that the board starts with.
    pub maze: Maze,
    /// The twists in force.
    pub twists: Twists,
}

#[doc(hidden)]
impl Setup {
    pub const APPLES: RangeInclusive<u8> = 1..=10;
    pub(crate) const CLASSIC: Self = Self {
        mode: Mode::Classic,
        size: Size::new(15, 15),
        speed: Speed::Millis(150),
        apples: 1,
        maze: Maze::None,
        twists: Twists::NONE,
    };

    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    pub fn with_apples(self, apples: u8) -> Self {
        Self { apples, ..self }
    }

    pub fn with_maze(self, maze: Maze) -> Self {
        Self { maze, ..self }
    }

    pub fn with_twists(self, twists: Twists) -> Self {
        Self { twists, ..self }
    }
}
