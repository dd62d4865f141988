use engine::replay::{Playback, Replay};
use engine::{Game, Scenario, Seats};

use super::entry::{Entry, Restarted};
use super::ghost::Ghost;
use super::options::RunOptions;
use super::room_seats::RoomSeats;
use super::seat::Seat;
use super::splits::{Splits, Stopwatch};
use super::status::Status;
use crate::computer::Computer;
use crate::id::RunId;
use crate::source::Source;

/// A game with its seats, its recording and its ghost.
pub struct Run {
    pub(super) id: RunId,
    pub(super) source: Source,
    pub(super) options: &'static RunOptions,
    pub(super) game: Game,
    pub(super) replay: Replay,
    pub(super) stopwatch: Stopwatch,
    pub(super) status: Status,
    pub(super) seats: Vec<Seat>,
    /// The number that the countdown has reached, or 0.
    pub(super) countdown: u8,
    pub(super) ticks_to_skip: u32,
    pub(super) ghost: Option<Ghost>,
    pub(super) score_to_beat: u64,
    /// This computer gives the hints, while they are shown.
    pub(super) adviser: Option<&'static dyn Computer>,
    /// How many steps had been played when the autopilot took over.
    pub(super) handed_over_at: u32,
    /// The autopilot has played the run from the start, for the player to watch.
    pub(super) is_demo: bool,
    /// The player has chosen the slower speed of a quest's level.
    pub(super) is_slow: bool,
    pub(super) earlier_entry: Option<Entry>,
    /// The try at a puzzle that a restart ended, for Undo to bring back.
    pub(super) restarted: Option<Box<Restarted>>,
    /// Only a room's match has this.
    pub(super) room: Option<Box<RoomSeats>>,
}

impl Run {
    /// A run before its first step, with a player in every seat.
    pub(crate) fn new(id: RunId, source: Source, scenario: Scenario, seed: u64) -> Self {
        let replay = Replay::of(scenario, seed);
        let game = replay.start();
        let stopwatch = Stopwatch::start(&game);
        Self::with_game(id, source, replay, game, stopwatch)
    }

    /// A run that goes on from the end of a recording, paused. `stopwatch` has seen all of it.
    pub(crate) fn resumed(
        id: RunId,
        source: Source,
        recording: Playback,
        stopwatch: Stopwatch,
    ) -> Self {
        let (replay, game) = recording.into_parts();
        let status = game.outcome().map_or(Status::Paused, |_| Status::at_end_of(&game));
        Self { status, ..Self::with_game(id, source, replay, game, stopwatch) }
    }

    fn with_game(
        id: RunId,
        source: Source,
        replay: Replay,
        game: Game,
        stopwatch: Stopwatch,
    ) -> Self {
        let seats = replay.scenario.seats();
        Self {
            id,
            source,
            options: RunOptions::of(seats),
            game,
            replay,
            stopwatch,
            status: Status::Ready,
            seats: std::iter::repeat_with(Seat::default).take(seats.count()).collect(),
            countdown: 0,
            ticks_to_skip: 0,
            ghost: None,
            score_to_beat: 0,
            adviser: None,
            handed_over_at: 0,
            is_demo: false,
            is_slow: false,
            earlier_entry: None,
            restarted: None,
            room: None,
        }
    }

    pub fn id(&self) -> RunId {
        self.id
    }

    /// Goes on as another run, once what came before is in the records.
    pub(crate) fn continue_as(&mut self, id: RunId) {
        self.id = id;
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn seats(&self) -> Seats {
        self.replay.scenario.seats()
    }

    /// The seats of the people at this device, also while the autopilot plays for them.
    pub fn local_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_local())
    }

    pub(crate) fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    pub(crate) fn splits(&self) -> Splits {
        if self.options.scores_points { self.stopwatch.splits } else { Splits::default() }
    }

    /// A daily game, a level, a race and a room have their speed set for them.
    pub fn may_change_speed(&self) -> bool {
        matches!(self.source, Source::Rules { .. }) && self.ghost.is_none() && self.room.is_none()
    }
}
