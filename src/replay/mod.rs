//! A game as its rules, seed and moves, and the text code that carries them in a link.

mod bits;
mod check;
mod code;
mod error;
mod moves;
mod playback;

#[cfg(test)]
mod tests;

pub(crate) use check::Check;
pub(crate) use code::MAX_CHARACTERS;
#[cfg(any(test, fuzzing))]
pub(crate) use code::sealed;
pub use error::ReplayError;
use moves::Moves;
pub(crate) use playback::{Playback, Seek};

use crate::game::{Direction, Game, Rules};

/// A recorded game. It holds no score: playing it gives that.
///
/// A code made by one release opens, as the same game, in every later one.
///
/// ```
/// use dragon_snake::{Direction, Mode, Outcome, Replay};
///
/// let mut replay = Replay::new(Mode::Classic.into(), 7);
/// (0..5).for_each(|_| replay.push(Direction::Down));
///
/// let game = Replay::from_code(&replay.to_code()?)?.play()?;
/// assert_eq!(game.outcome(), Some(Outcome::HitWall));
/// # Ok::<(), dragon_snake::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// The run used a rewind, a hint or the autopilot.
    pub(crate) is_practice: bool,
    moves: Moves,
}

impl Replay {
    /// A recording with no steps yet.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, is_practice: false, moves: Moves::default() }
    }

    /// Records one step. A wait is not a step.
    pub fn push(&mut self, direction: Direction) {
        self.moves.push(direction, 1);
    }

    /// The game after its last recorded step.
    ///
    /// # Errors
    ///
    /// [`ReplayError::Impossible`] when the rules do not allow one of the steps.
    pub fn play(&self) -> Result<Game, ReplayError> {
        let mut game = Game::new(self.rules, self.seed);
        for (direction, length) in self.moves.stretches() {
            (0..length).try_for_each(|_| take_step(&mut game, direction))?;
        }
        Ok(game)
    }

    pub(crate) fn steps(&self) -> u32 {
        self.moves.steps()
    }

    pub(crate) fn truncate(&mut self, steps: u32) {
        self.moves.truncate(steps);
    }

    /// Whether this is `earlier`, or the same game played further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let mut start = self.clone();
        start.truncate(earlier.steps());
        start == *earlier
    }
}

/// Takes a recorded step, if the rules allow it.
fn take_step(game: &mut Game, direction: Direction) -> Result<(), ReplayError> {
    let is_taken = !game.board().is_into_neck(direction) && game.step(Some(direction)).taken;
    is_taken.then_some(()).ok_or(ReplayError::Impossible)
}
