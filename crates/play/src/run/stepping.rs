//! Taking a step with a turn from every seat.

use engine::pace::JUMP_WAIT_MILLIS;
use engine::{Direction, Seats};

use super::seat::{Controller, Seat};
use super::state::Run;
use super::status::Status;

/// Snakes that nobody steers draw every round, so such a match would never end.
const IDLE_ROUNDS_BEFORE_PAUSE: u32 = 3;

impl Run {
    /// Whether only a key press moves the snakes.
    pub fn is_manual(&self) -> bool {
        self.game.step_millis().is_none() && !self.has_autopilot() && !self.is_left_to_rivals()
    }

    pub fn needs_clock(&self) -> bool {
        self.status == Status::Playing && !self.is_manual() && !self.is_blocked()
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.game.standings().result.is_some()
    }

    /// Whether the round goes on with every person out of it, at this device or another.
    pub(crate) fn is_left_to_rivals(&self) -> bool {
        let mut people = 0..self.seats().players();
        !self.is_between_rounds() && people.all(|seat| self.game.living(seat).is_none())
    }

    pub(crate) fn skip_round(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.skips_round = seat.is_local());
    }

    /// Whether the players have asked to skip this round, which may have ended since.
    pub(crate) fn is_skipping_round(&self) -> bool {
        self.seats.iter().any(|seat| seat.skips_round)
    }

    /// Whether a round is about to begin with the players gone, so that the match should wait.
    pub fn is_deserted(&self) -> bool {
        let players = self.seats.iter().filter(|seat| seat.is_player());
        let idle_rounds = players.map(|seat| seat.idle_rounds).min().unwrap_or(0);
        self.game.board().steps() == 0
            && idle_rounds > 0
            && idle_rounds.is_multiple_of(IDLE_ROUNDS_BEFORE_PAUSE)
    }

    fn begin_round(&mut self) {
        for seat in &mut self.seats {
            (seat.idle_rounds, seat.skips_round) = (seat.idle_rounds + 1, false);
        }
        self.count_down();
    }

    /// Lets one tick pass, and returns whether that made a step.
    pub(crate) fn advance(&mut self) -> bool {
        if self.status != Status::Playing || self.is_online() {
            return false;
        }
        if self.ticks_to_skip > 0 {
            self.ticks_to_skip -= 1;
            return false;
        }
        if self.countdown().is_some() {
            self.countdown -= 1;
            return false;
        }
        self.step()
    }

    fn step(&mut self) -> bool {
        let begins_round = self.is_between_rounds();
        let mut ways = [None; Seats::MAX];
        let mut kept_turn = [false; Seats::MAX];
        for seat in (0..self.seats.len()).filter(|_| !begins_round) {
            // A turn that was pressed a moment early waits out one step that cannot be steered.
            kept_turn[seat] = self.is_forced(seat) && !self.is_manual();
            ways[seat] = self.take_way(seat, kept_turn[seat]);
        }
        let step = self.game.step_all(&ways);

        for seat in 0..self.seats.len() {
            let has_jumped =
                step.disorients() && self.game.has_eaten(seat) && self.seats[seat].is_player();
            if has_jumped || self.is_between_rounds() || (kept_turn[seat] && self.is_forced(seat)) {
                self.seats[seat].turns.clear();
            }
            if has_jumped {
                let millis = self.game.step_millis();
                self.ticks_to_skip = millis.map_or(0, |millis| JUMP_WAIT_MILLIS.div_ceil(millis));
            }
            if !step.taken {
                self.wait_facing(seat, ways[seat]);
            }
        }
        if step.taken {
            self.replay.push_all(&ways);
            self.stopwatch.watch(&self.game);
            if begins_round {
                self.begin_round();
            }
            self.follow_game();
        }
        step.taken
    }

    /// Asks the controller of `seat` for the way to go now.
    fn take_way(&mut self, seat: usize, keeps_turn: bool) -> Option<Direction> {
        self.game.board().snake_of(seat)?;
        let Seat { controller, turns, .. } = &mut self.seats[seat];
        if let Controller::Rival(bot) | Controller::Autopilot(bot) = controller
            && turns.next().is_none()
        {
            return self.game.board().direction_of(seat, bot.choose(&self.game, seat));
        }
        let way = self.heading_of(seat);
        if !keeps_turn {
            self.seats[seat].turns.take_next();
        }
        way
    }

    fn is_forced(&self, seat: usize) -> bool {
        self.game.board().snake_of(seat).is_some_and(|snake| snake.is_forced)
    }

    fn wait_facing(&mut self, seat: usize, way: Option<Direction>) {
        let (Some(snake), seat) = (self.game.living(seat), &mut self.seats[seat]) else { return };
        // The turns that follow counted on a step that did not happen.
        while seat.turns.next().is_some_and(|turn| snake.is_into_neck(turn)) {
            seat.turns.take_next();
        }
        seat.blocked = way.filter(|_| seat.turns.next().is_none());
    }

    /// Brings the status, the ghost and the autopilot's next turn up to date with the game.
    pub(super) fn follow_game(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.playback.seek(self.game.steps());
        }
        if self.game.outcome().is_some() {
            self.status = Status::at_end_of(&self.game);
            self.clear_turns();
        }
        self.plan_turns();
    }

    /// Lets the autopilot choose its next turn, so that the board can show it.
    pub(crate) fn plan_turns(&mut self) {
        if self.game.outcome().is_some() || self.is_between_rounds() {
            return;
        }
        for (number, seat) in self.seats.iter_mut().enumerate() {
            if let Controller::Autopilot(bot) = &mut seat.controller
                && let Some(turn) = bot.choose(&self.game, number)
            {
                seat.turns.set(turn);
            }
        }
    }
}
