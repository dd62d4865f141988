//! A game as its scenario, seed and moves, and the text code that carries them in a link.

mod bits;
mod check;
mod code;
mod error;
mod playback;
mod scenario;
mod seal;
mod track;

#[cfg(test)]
mod tests;

pub(crate) use check::Check;
pub use error::ReplayError;
pub(crate) use playback::{Playback, Seek};
#[cfg(any(test, fuzzing))]
pub(crate) use seal::sealed;
pub(crate) use seal::{MAX_CHARACTERS, mended};
use track::Track;

use crate::game::{Direction, Game, Rules, Scenario, Seats, Snake};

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
    pub(crate) scenario: Scenario,
    pub(crate) seed: u64,
    /// The run used a rewind, a hint or the autopilot.
    pub(crate) is_practice: bool,
    /// One for each seat, all as long as each other.
    tracks: Vec<Track>,
}

impl Replay {
    /// A recording with no steps yet.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(rules.into(), seed)
    }

    /// A level is played on its own seed, and not on `seed`.
    pub(crate) fn of(scenario: Scenario, seed: u64) -> Self {
        let tracks = vec![Track::default(); scenario.seats().count()];
        let seed = scenario.level().map_or(seed, |level| level.seed);
        Self { scenario, seed, is_practice: false, tracks }
    }

    /// Records one step. A wait is not a step.
    pub fn push(&mut self, direction: Direction) {
        self.push_all(&[Some(direction)]);
    }

    /// Records one step of every seat. One that does not move repeats itself, which costs least.
    pub(crate) fn push_all(&mut self, ways: &[Option<Direction>]) {
        for (seat, track) in self.tracks.iter_mut().enumerate() {
            let way = ways.get(seat).copied().flatten().or(track.last());
            track.push(way.unwrap_or(Direction::Up), 1);
        }
    }

    /// The game after its last recorded step.
    ///
    /// # Errors
    ///
    /// [`ReplayError::Impossible`] when the rules do not allow one of the steps.
    pub fn play(&self) -> Result<Game, ReplayError> {
        let mut game = self.start();
        if let [track] = &self.tracks[..] {
            for (direction, length) in track.stretches() {
                (0..length).try_for_each(|_| take_lone_step(&mut game, direction))?;
            }
        }
        while game.steps() < self.steps() {
            self.take_step(&mut game)?;
        }
        Ok(game)
    }

    /// The game before its first step.
    pub(crate) fn start(&self) -> Game {
        Game::of(&self.scenario, self.seed)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.scenario.rules()
    }

    pub(crate) fn steps(&self) -> u32 {
        self.tracks[0].steps()
    }

    pub(crate) fn truncate(&mut self, steps: u32) {
        self.tracks.iter_mut().for_each(|track| track.truncate(steps));
    }

    /// Whether this is `earlier`, or the same game played further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let mut start = self.clone();
        start.truncate(earlier.steps());
        start == *earlier
    }

    /// The way that each seat goes on the step that follows the first `steps`.
    fn ways_after(&self, steps: u32) -> [Option<Direction>; Seats::MOST] {
        let mut ways = [None; Seats::MOST];
        ways.iter_mut().zip(&self.tracks).for_each(|(way, track)| *way = track.after(steps));
        ways
    }

    /// Takes the next recorded step of `game`, if the rules allow it.
    fn take_step(&self, game: &mut Game) -> Result<(), ReplayError> {
        if let [track] = &self.tracks[..] {
            return take_lone_step(game, track.after(game.steps()).ok_or(ReplayError::Impossible)?);
        }
        let ways = self.ways_after(game.steps());
        let is_into_neck =
            |snake: &Snake| ways[snake.seat].is_some_and(|way| snake.is_into_neck(way));
        // The step between two rounds moves nobody.
        let is_allowed =
            game.standings().result.is_some() || !game.board().snakes().iter().any(is_into_neck);
        (is_allowed && game.step_all(&ways).taken).then_some(()).ok_or(ReplayError::Impossible)
    }
}

/// The longest games have one seat, and are spared the work for several.
fn take_lone_step(game: &mut Game, direction: Direction) -> Result<(), ReplayError> {
    let is_taken = !game.board().is_into_neck(direction) && game.step(Some(direction)).taken;
    is_taken.then_some(()).ok_or(ReplayError::Impossible)
}
