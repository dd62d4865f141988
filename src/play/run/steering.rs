//! A lone snake's turns, from the key press to the step that takes them.

use super::{Phase, Run};
use crate::game::Direction;

impl Run {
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
    pub(in crate::play) fn replace_turns(&mut self, turn: Direction) {
        self.turns.set(self.game.board().way_for(turn));
    }

    /// Uses the next turn, and says whether that made a step.
    pub(super) fn advance_solo(&mut self) -> bool {
        let direction = self.heading();
        // A turn pressed a moment early waits out one step that the player cannot steer.
        let turn_waits = self.game.board().is_held() && !self.is_manual();
        let step = self.game.step(Some(direction));
        if !turn_waits {
            self.turns.take_next();
        } else if self.game.board().is_held() {
            self.turns.clear();
        }
        if !step.taken {
            self.wait_facing(direction);
            return false;
        }
        if step.disorients() && self.autopilot.is_none() {
            self.turns.clear();
            self.wait_for_player();
        }
        self.replay.push(direction);
        self.stopwatch.watch(&self.game);
        self.follow_game();
        true
    }

    fn wait_facing(&mut self, direction: Direction) {
        // The turns behind it counted on a step that did not happen.
        while self.turns.next().is_some_and(|turn| self.game.board().is_into_neck(turn)) {
            self.turns.take_next();
        }
        self.blocked = self.turns.next().is_none().then_some(direction);
    }
}
