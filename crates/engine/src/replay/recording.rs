use super::ReplayError;
use super::track::Track;
use crate::{Direction, Game, Rules, Scenario, Seats};

/// A recorded game. It holds no score: playing it gives that.
///
/// A code made by one release opens, as the same game, in every later one.
///
/// ```
/// # use dragon_snake_engine as dragon_snake;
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
    #[doc(hidden)]
    pub scenario: Scenario,
    #[doc(hidden)]
    pub seed: u64,
    /// The run used a rewind, a hint or the autopilot.
    #[doc(hidden)]
    pub is_practice: bool,
    /// Each seat has one, and all are equally long.
    pub(super) tracks: Vec<Track>,
}

impl Replay {
    /// A recording with no steps yet.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(rules.into(), seed)
    }

    /// Records one step. A wait is not a step.
    pub fn push(&mut self, direction: Direction) {
        self.push_all(&[Some(direction)]);
    }

    /// The game after its last recorded step.
    ///
    /// # Errors
    ///
    /// [`ReplayError::Impossible`] when the rules do not allow one of the steps.
    pub fn play(&self) -> Result<Game, ReplayError> {
        let mut game = self.start();
        let mut cursors = [0; Seats::MAX];
        let (mut directions, mut done) = ([None; Seats::MAX], 0);
        while done < self.steps() {
            // No direction changes before the first of the present stretches ends.
            let mut end = u32::MAX;
            for (seat, track) in self.tracks.iter().enumerate() {
                let stretch = track.stretch_after(done, &mut cursors[seat]);
                (directions[seat], end) = (Some(stretch.direction), end.min(stretch.end));
            }
            while done < end {
                take_checked_step(&mut game, &directions)?;
                done += 1;
            }
        }
        Ok(game)
    }
}

#[doc(hidden)]
impl Replay {
    /// A level is played on its own seed, and not on `seed`.
    pub fn of(scenario: Scenario, seed: u64) -> Self {
        let tracks = vec![Track::default(); scenario.seats().count()];
        let seed = scenario.level().map_or(seed, |level| level.seed);
        Self { scenario, seed, is_practice: false, tracks }
    }

    /// Records one step of every seat. One that does not move repeats itself, which costs least.
    pub fn push_all(&mut self, directions: &[Option<Direction>]) {
        for (seat, track) in self.tracks.iter_mut().enumerate() {
            let direction = directions.get(seat).copied().flatten().or(track.last());
            track.push(direction.unwrap_or(Direction::Up), 1);
        }
    }

    /// The game before its first step.
    pub fn start(&self) -> Game {
        Game::of(&self.scenario, self.seed)
    }

    pub fn rules(&self) -> Rules {
        self.scenario.rules()
    }

    pub fn steps(&self) -> u32 {
        self.tracks[0].steps()
    }

    pub fn truncate(&mut self, steps: u32) {
        self.tracks.iter_mut().for_each(|track| track.truncate(steps));
    }

    /// Whether this is `earlier`, or the same game played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut start = self.clone();
        start.truncate(earlier.steps());
        start == *earlier
    }

    /// The direction of each seat on the step that follows the first `steps`.
    pub(super) fn directions_after(&self, steps: u32) -> [Option<Direction>; Seats::MAX] {
        let mut directions = [None; Seats::MAX];
        directions
            .iter_mut()
            .zip(&self.tracks)
            .for_each(|(direction, track)| *direction = track.after(steps));
        directions
    }
}

/// Takes a recorded step, if the rules allow it.
pub(super) fn take_checked_step(
    game: &mut Game,
    directions: &[Option<Direction>; Seats::MAX],
) -> Result<(), ReplayError> {
    for snake in game.board().snakes() {
        // The step between two rounds moves nobody, so it may have any direction.
        if let Some(direction) = directions[snake.seat]
            && snake.is_into_neck(direction)
            && !snake.is_mirrored
            && game.standings().result.is_none()
        {
            return Err(ReplayError::Impossible);
        }
    }
    if game.step_all(directions).taken { Ok(()) } else { Err(ReplayError::Impossible) }
}
