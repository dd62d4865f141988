use std::ops::Deref;

use crate::{Mode, Setup};

/// A [`Setup`] that is known to make a playable game. Its fields read like the setup's.
///
/// ```
/// # use dragon_snake_engine as dragon_snake;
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
pub struct Rules(pub(super) Setup);

#[doc(hidden)]
impl Rules {
    pub const CLASSIC: Self = Self(Setup::CLASSIC);
}

#[cfg(any(test, feature = "testing"))]
impl Rules {
    /// Lets the pictures in tests be smaller than any real board.
    pub(crate) fn unchecked(setup: Setup) -> Self {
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
