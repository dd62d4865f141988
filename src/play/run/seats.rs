//! A run with several seats: a turn queue for each, the rivals' moves, and the waits between rounds.

use super::{Phase, Run};
use crate::game::{Direction, Seats, Skill};
use crate::play::RivalMove;
use crate::play::input::Turn;

const COUNT_FROM: u8 = 3;

impl Run {
    pub fn has_seats(&self) -> bool {
        self.game.board().seats() > 1
    }

    pub fn seats(&self) -> Seats {
        self.replay.scenario.seats()
    }

    /// The number that the countdown has reached, while the snakes wait for it.
    pub fn countdown(&self) -> Option<u8> {
        Some(self.countdown).filter(|&count| count > 0 && self.needs_clock())
    }

    /// Whether the round goes on with every player out of it.
    pub fn is_left_to_rivals(&self) -> bool {
        let is_out = |seat| self.game.living(seat).is_none();
        self.game.standings().result.is_none() && (0..self.seats().players()).all(is_out)
    }

    /// The way that the snake of `seat` goes next, as far as a player has said.
    pub fn next_way(&self, seat: usize) -> Option<Direction> {
        self.game.board().way_of(seat, self.seat_turns[seat].next())
    }

    /// The way that the snake of `seat` will face after every queued turn.
    pub(super) fn final_way(&self, seat: usize) -> Option<Direction> {
        self.seat_turns[seat].last().or(self.game.board().way_of(seat, None))
    }

    /// Starts or resumes play. Snakes that move by the clock wait for a countdown.
    pub fn count_in(&mut self) {
        self.phase = Phase::Playing;
        let is_in_play = self.game.standings().result.is_none() && !self.is_left_to_rivals();
        let is_needed = is_in_play && self.needs_clock() && self.autopilot.is_none();
        self.countdown = if is_needed { COUNT_FROM } else { 0 };
    }

    /// Takes a turn from the player in `seat`, and says whether a step is to follow at once.
    pub fn steer_seat(&mut self, seat: usize, turn: Turn) -> bool {
        if self.phase != Phase::Playing || self.seats().is_rival(seat) {
            return false;
        }
        if self.game.standings().result.is_some() {
            return self.is_manual();
        }
        let (Some(snake), Some(facing)) = (self.game.living(seat), self.final_way(seat)) else {
            return false;
        };
        let (way, is_manual) = (turn.way_from(facing), self.is_manual());
        if !is_manual && self.countdown == 0 {
            self.seat_turns[seat].offer(way, snake.heading);
        } else if !snake.is_into_neck(way) {
            self.seat_turns[seat].set(way);
            return is_manual;
        }
        false
    }

    /// Counts a beat or moves every seat, and says whether that made a step.
    pub(super) fn advance_seats(&mut self, rival_move: Option<RivalMove>) -> bool {
        if rival_move.is_none() && (self.seats().rivals() > 0 || self.autopilot.is_some()) {
            return false;
        }
        if self.countdown().is_some() {
            self.countdown -= 1;
            return false;
        }
        let begins_round = self.game.standings().result.is_some();
        let way = |seat| (!begins_round).then(|| self.take_way(seat, rival_move))?;
        let ways = Vec::from_iter((0..Seats::MOST).map(way));
        let step = self.game.step_all(&ways);
        self.replay.push_all(&ways);

        for seat in 0..self.seats().players() {
            let standings = self.game.standings();
            let is_turned_round = step.disorients() && standings.have_eaten[seat];
            if is_turned_round || standings.result.is_some() {
                self.seat_turns[seat].clear();
            }
            if is_turned_round {
                self.wait_for_player();
            }
        }
        if begins_round {
            self.count_in();
        }
        self.follow_game();
        true
    }

    /// A rival is shown the board alone, and so never a turn that a player has queued.
    fn take_way(&mut self, seat: usize, rival_move: Option<RivalMove>) -> Option<Direction> {
        let (board, seats) = (self.game.board(), self.seats());
        let (snake, queue) = (board.snake_of(seat)?, &mut self.seat_turns[seat]);
        let stand_in = self.autopilot.as_ref().map(|_| Skill::Hard);
        let skill = if seats.is_rival(seat) { Some(seats.skill()) } else { stand_in };
        let turn = match skill {
            Some(skill) => {
                let seed = self.replay.seed.wrapping_add(self.game.standings().round.into());
                rival_move.map(|choose| choose(skill, seed, board, seat))
            }
            // A turn pressed a moment early waits out a step that the player cannot steer.
            None if snake.is_held && self.game.step_millis().is_some() => None,
            None => queue.take_next(),
        };
        board.way_of(seat, turn)
    }
}
