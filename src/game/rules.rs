use std::fmt;
use std::ops::{Deref, RangeInclusive};

use super::{Maze, Mode, Size, Speed, Twists};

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

impl Setup {
    pub(crate) const APPLES: RangeInclusive<u8> = 1..=10;
}

/// A [`Setup`] that is known to make a playable game. Its fields read like the setup's.
///
/// ```
/// use dragon_snake::{Maze, Mode, Rules, Size, Twist};
///
/// let mut setup = Mode::Classic.setup();
/// setup.maze = Maze::Rooms;
/// setup.twists = setup.twists.with(Twist::named("wrap").unwrap());
/// assert_eq!(Rules::new(setup)?.maze, Maze::Rooms);
///
/// setup.size = Size::new(8, 8);
/// let refusal = Rules::new(setup).unwrap_err();
/// assert_eq!(refusal.to_string(), "The rooms maze needs a size of at least 12x12.");
/// # Ok::<(), dragon_snake::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(Setup);

impl Rules {
    /// Checks `setup`, and never alters it.
    ///
    /// # Errors
    ///
    /// When a value is out of range, the board is too small for the maze, or a twist makes no
    /// sense with the rest.
    pub fn new(setup: Setup) -> Result<Self, RulesError> {
        let Size { cols, rows } = setup.size;
        if !Size::SIDES.contains(&cols) || !Size::SIDES.contains(&rows) {
            return Err(RulesError::Size);
        }
        if setup.speed.millis().is_some_and(|millis| !Speed::MILLIS.contains(&millis)) {
            return Err(RulesError::Speed);
        }
        if !Setup::APPLES.contains(&setup.apples) {
            return Err(RulesError::Apples);
        }
        if cols.min(rows) < setup.maze.min_side() {
            return Err(RulesError::TooSmallFor(setup.maze));
        }
        match setup.twists.iter().find_map(|twist| twist.refusal(&setup)) {
            Some(reason) => Err(RulesError::Twists(reason)),
            None => Ok(Self(setup)),
        }
    }

    /// Lets the pictures in tests be smaller than any real board.
    #[cfg(test)]
    pub(super) fn unchecked(setup: Setup) -> Self {
        Self(setup)
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        Self(mode.setup())
    }
}

impl Deref for Rules {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.0
    }
}

/// Why a [`Setup`] was refused. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is shorter than 5 or longer than 64.
    Size,
    /// The step is shorter than 30 ms or longer than 1000 ms.
    Speed,
    /// There are fewer than 1 or more than 10 apples.
    Apples,
    /// The board has no room for this maze.
    TooSmallFor(Maze),
    /// A twist makes no sense with the rest, for the reason given.
    Twists(&'static str),
    /// A match has fewer than 2 or more than 4 snakes, or no player.
    Seats,
    /// A match at Manual speed has more than one player.
    ManualForOne,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => f.write_str("The size must be 5 to 64 cells a side."),
            Self::Speed => f.write_str("The speed must be 30 to 1000 ms a step."),
            Self::Apples => f.write_str("There must be 1 to 10 apples."),
            Self::TooSmallFor(maze) => {
                let size = Size::new(maze.min_side(), maze.min_side());
                write!(f, "The {} maze needs a size of at least {size}.", maze.name())
            }
            Self::Twists(reason) => write!(f, "These twists cannot be played: {reason}"),
            Self::Seats => f.write_str("A match needs 2 to 4 snakes, and a player for one."),
            Self::ManualForOne => f.write_str("Manual speed needs a single player."),
        }
    }
}

impl std::error::Error for RulesError {}
