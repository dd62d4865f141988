//! One game as it is being played.

mod id;
mod laps;
mod levels;
mod phase;
mod practice;
mod race;
mod score;
mod seats;
mod steering;
mod turns;

pub use id::RunId;
pub use laps::Lap;
pub use phase::Phase;

use super::splits::Stopwatch;
use super::{Choice, RivalMove, Splits};
use crate::autopilot::Autopilot;
use crate::game::{Direction, Game, Scenario, Seats};
use crate::replay::{Playback, Replay};
use turns::TurnQueue;

/// The time to find the new head after head and tail swap.
const SWAP_WAIT_MILLIS: u32 = 450;

/// A game with its phase, queued turns, recording, ghost and autopilot.
pub struct Run {
    pub id: RunId,
    pub choice: Choice,
    /// The top score when the run began, or one that another run has set since.
    pub score_to_beat: u64,
    game: Game,
    replay: Replay,
    stopwatch: Stopwatch,
    phase: Phase,
    turns: TurnQueue,
    /// In place of `turns`, where there are several seats.
    seat_turns: [TurnQueue; Seats::MOST],
    /// The beats that are left before the seats move.
    countdown: u8,
    /// The way that the snake faces while it waits instead of crashing.
    blocked: Option<Direction>,
    ticks_to_skip: u32,
    ghost: Option<Playback>,
    autopilot: Option<Autopilot>,
    /// The steps that had been played when the autopilot took over.
    handed_over_at: u32,
    shows_hints: bool,
}

impl Run {
    pub fn new(id: RunId, choice: Choice, seed: u64) -> Self {
        Self::of(id, choice, choice.scenario(), seed)
    }

    /// A run of any scenario, which is stored under `choice`.
    pub fn of(id: RunId, choice: Choice, scenario: Scenario, seed: u64) -> Self {
        let replay = Replay::of(scenario, seed);
        let game = replay.start();
        let stopwatch = Stopwatch::start(&game);
        Self {
            id,
            choice,
            score_to_beat: 0,
            game,
            replay,
            stopwatch,
            phase: Phase::Ready,
            turns: TurnQueue::default(),
            seat_turns: Default::default(),
            countdown: 0,
            blocked: None,
            ticks_to_skip: 0,
            ghost: None,
            autopilot: None,
            handed_over_at: 0,
            shows_hints: false,
        }
    }

    /// Goes on from the end of a recording, paused. `stopwatch` has seen all of it.
    pub fn load(&mut self, recording: Playback, stopwatch: Stopwatch, ghost: Option<Playback>) {
        (self.replay, self.game) = recording.into_parts();
        (self.stopwatch, self.ghost, self.autopilot) = (stopwatch, ghost, None);
        (self.phase, self.blocked, self.ticks_to_skip) = (Phase::Paused, None, 0);
        self.turns.clear();
        self.follow_game();
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn splits(&self) -> Splits {
        if self.has_seats() { Splits::default() } else { self.stopwatch.splits }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// A daily game, a level and a race have their speed set for them.
    pub fn may_change_speed(&self) -> bool {
        self.choice.date().is_none() && !self.choice.is_level() && self.ghost.is_none()
    }

    /// Whether only a key press moves the snake.
    pub fn is_manual(&self) -> bool {
        self.game.step_millis().is_none() && self.autopilot.is_none() && !self.is_left_to_rivals()
    }

    pub fn needs_clock(&self) -> bool {
        self.phase == Phase::Playing && !self.is_manual() && !self.is_blocked()
    }

    /// Lets one tick pass, and says whether that made a step.
    pub fn advance(&mut self, rival_move: Option<RivalMove>) -> bool {
        if self.phase != Phase::Playing {
            return false;
        }
        if self.ticks_to_skip > 0 {
            self.ticks_to_skip -= 1;
            return false;
        }
        if self.has_seats() { self.advance_seats(rival_move) } else { self.advance_solo() }
    }

    /// Holds the next step back, for a player whose snake has just been turned round.
    fn wait_for_player(&mut self) {
        self.ticks_to_skip =
            self.game.step_millis().map_or(0, |millis| SWAP_WAIT_MILLIS.div_ceil(millis));
    }

    /// Brings the phase, the ghost and the autopilot up to date with the game.
    fn follow_game(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(self.game.steps());
        }
        if self.game.outcome().is_some() {
            self.phase = Phase::at_end_of(&self.game);
            self.turns.clear();
        } else if !self.has_seats()
            && let Some(autopilot) = &mut self.autopilot
        {
            self.turns.set(autopilot.choose(self.game.board()));
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if matches!(self.phase, Phase::Playing | Phase::Paused) {
            self.phase = if is_paused { Phase::Paused } else { Phase::Playing };
        }
    }

    /// Whether it is for the player to end it, since no crash can.
    pub fn can_finish(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Paused) && self.game.is_endless()
    }

    pub fn finish(&mut self) {
        self.phase = Phase::Over;
        self.stop_autopilot();
        self.turns.clear();
    }
}
