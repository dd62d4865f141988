mod levels;
mod seats;

use super::splits::Stopwatch;
use super::turns::TurnQueue;
use super::{Choice, RivalMove, RunId, Splits};
use crate::autopilot::{self, Autopilot, Hint};
use crate::game::{Direction, Game, Outcome, Scenario};
use crate::replay::{Playback, Replay};
use seats::Bout;

/// The time to find the new head after head and tail swap.
const SWAP_WAIT_MILLIS: u32 = 450;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
    Won,
}

impl Phase {
    pub fn at_end_of(game: &Game) -> Self {
        if game.outcome() == Some(Outcome::Won) { Self::Won } else { Self::Over }
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
            Self::Won => "won",
        }
    }
}

/// One game as it is being played: its phase, queued turns, recording and helpers.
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
    bout: Bout,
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
            bout: Bout::default(),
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

    pub(super) fn stopwatch(&self) -> &Stopwatch {
        &self.stopwatch
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ghost(&self) -> Option<&Playback> {
        self.ghost.as_ref()
    }

    pub fn autopilot(&self) -> Option<&Autopilot> {
        self.autopilot.as_ref()
    }

    /// Whether it has begun and will be entered in the records.
    pub fn counts(&self) -> bool {
        !self.replay.is_practice && self.game.steps() > 0 && !self.is_trial()
    }

    /// A daily game, a level and a race have their speed set for them.
    pub fn may_change_speed(&self) -> bool {
        self.choice.date().is_none() && !self.choice.is_level() && self.ghost.is_none()
    }

    /// A race's record has to beat the ghost too.
    pub fn is_new_record(&self) -> bool {
        self.counts() && self.game.apples_eaten() > 0 && self.beats_record(self.game.score())
    }

    pub fn beats_record(&self, score: u32) -> bool {
        !self.has_seats()
            && !self.choice.is_level()
            && u64::from(score) > self.score_to_beat
            && self.ghost().is_none_or(|ghost| score > ghost.final_score())
    }

    /// Whether the page may promise that the autopilot fills the board.
    pub fn is_sure_win(&self) -> bool {
        self.handed_over_at == 0 && self.autopilot().is_some_and(Autopilot::is_sure)
    }

    pub fn shows_hints(&self) -> bool {
        self.shows_hints
    }

    pub fn hint(&self) -> Option<Hint> {
        let is_wanted = self.shows_hints && self.autopilot.is_none() && !self.phase.has_ended();
        is_wanted.then(|| autopilot::hint(self.game.board(), self.heading()))
    }

    /// The way that the next step goes.
    pub fn heading(&self) -> Direction {
        let board = self.game.board();
        if self.has_seats() {
            return self.next_way(board.snakes()[0].seat).unwrap_or(board.heading());
        }
        // A starting body may lie beside the head, where a quarter turn leads into the neck.
        let turn = self.turns.next().filter(|&turn| board.way_for(turn) == turn);
        turn.or(self.blocked).unwrap_or(board.heading())
    }

    /// The way that the snake will face after every queued turn.
    pub fn final_heading(&self) -> Direction {
        if let Some(way) = self.final_way(0).filter(|_| self.has_seats()) {
            return way;
        }
        // A turn from the player replaces the autopilot's, so it does not follow on from it.
        let queued = self.turns.last().filter(|_| self.autopilot.is_none());
        queued.or(self.blocked).unwrap_or(self.game.board().heading())
    }

    pub fn is_blocked(&self) -> bool {
        self.blocked.is_some()
    }

    /// Whether only a key press moves the snake.
    pub fn is_manual(&self) -> bool {
        self.game.step_millis().is_none() && self.autopilot.is_none() && !self.is_left_to_rivals()
    }

    pub fn needs_clock(&self) -> bool {
        self.phase == Phase::Playing && !self.is_manual() && !self.is_blocked()
    }

    /// Takes a turn from the player, and says whether it set a waiting snake going.
    pub fn steer(&mut self, turn: Direction) -> bool {
        if !matches!(self.phase, Phase::Ready | Phase::Playing) {
            return false;
        }
        self.stop_autopilot();
        if self.needs_clock() {
            self.turns.offer(turn, self.game.board().heading());
            return false;
        }
        let board = self.game.board();
        if board.is_into_neck(turn) {
            return false;
        }
        if self.is_blocked() && !board.is_safe(turn) {
            self.blocked = Some(turn);
            return false;
        }
        (self.phase, self.blocked) = (Phase::Playing, None);
        self.turns.set(turn);
        true
    }

    /// Makes `turn` the next step's, whatever was queued.
    pub(super) fn replace_turns(&mut self, turn: Direction) {
        self.turns.set(self.game.board().way_for(turn));
    }

    /// Uses the next turn, and says whether that made a step.
    pub fn advance(&mut self, rival_move: Option<RivalMove>) -> bool {
        if self.phase != Phase::Playing {
            return false;
        }
        if self.ticks_to_skip > 0 {
            self.ticks_to_skip -= 1;
            return false;
        }
        if self.has_seats() {
            return self.advance_seats(rival_move);
        }
        let direction = self.heading();
        // A turn pressed a moment early waits out one step that the player cannot steer.
        let turn_waits = self.game.board().is_held() && !self.is_manual();
        let step = self.game.step(Some(direction));
        if !turn_waits {
            self.turns.drop_next();
        } else if self.game.board().is_held() {
            self.turns.clear();
        }
        if !step.taken {
            self.wait_facing(direction);
            return false;
        }
        if step.disorients() && self.autopilot.is_none() {
            self.turns.clear();
            self.ticks_to_skip =
                self.game.step_millis().map_or(0, |ms| SWAP_WAIT_MILLIS.div_ceil(ms));
        }
        self.replay.push(direction);
        self.stopwatch.watch(&self.game);
        self.follow_game();
        true
    }

    fn wait_facing(&mut self, direction: Direction) {
        // The turns behind it counted on a step that did not happen.
        while self.turns.next().is_some_and(|turn| self.game.board().is_into_neck(turn)) {
            self.turns.drop_next();
        }
        self.blocked = self.turns.next().is_none().then_some(direction);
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

    pub fn race(&mut self, ghost: Option<Playback>) {
        self.ghost = ghost;
        self.follow_game();
    }

    pub fn take_ghost(&mut self) -> Option<Playback> {
        self.ghost.take()
    }

    pub fn can_rewind(&self) -> bool {
        let is_practice_pause = self.phase == Phase::Paused && self.replay.is_practice;
        !self.has_seats()
            && self.game.steps() > 0
            && (self.phase == Phase::Over || is_practice_pause)
    }

    /// Before the first step, hints can be put away again at no cost.
    pub fn toggle_hints(&mut self) {
        self.shows_hints = !self.shows_hints;
        self.replay.is_practice = self.shows_hints || self.phase != Phase::Ready;
    }

    pub fn start_autopilot(&mut self) {
        (self.autopilot, self.handed_over_at) = (Some(Autopilot::new()), self.game.steps());
        self.replay.is_practice = true;
        (self.phase, self.blocked) = (Phase::Playing, None);
        self.follow_game();
    }

    pub fn stop_autopilot(&mut self) {
        if self.autopilot.take().is_some() {
            self.turns.clear();
        }
    }
}
