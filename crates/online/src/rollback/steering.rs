//! The local player's turns, from the key press to the step.

use engine::{Direction, Game, TurnQueue};

use super::pace::{has_jumped, is_between_rounds};
use super::turns::Turn;
use crate::timing::{GRACE, Millis, NEVER};

/// A player who comes back in the middle of a round needs this long to find their snake.
const RETURN_MILLIS: Millis = 1_500;

#[derive(Clone)]
pub struct Steering {
    pub seat: usize,
    pub queue: TurnQueue,
    /// The turns that have been taken and not sent yet, each with its step.
    pub unsent: Vec<(u32, Turn)>,
    rival_until: Millis,
    /// The last step could not be steered.
    was_forced: bool,
}

impl Steering {
    pub fn new(seat: usize) -> Self {
        let (queue, unsent) = Default::default();
        Self { seat, queue, unsent, rival_until: NEVER, was_forced: false }
    }

    /// Leaves the snake to its rival for a moment, or until the player steers.
    pub fn come_back(&mut self, now: Millis) {
        self.queue.clear();
        self.rival_until = now + RETURN_MILLIS;
    }

    /// In a countdown, the last turn that is pressed is the first step.
    pub fn press(&mut self, game: &Game, way: Direction, is_counting: bool) {
        self.rival_until = NEVER;
        match game.living(self.seat).filter(|_| !is_between_rounds(game)) {
            Some(snake) if !is_counting => self.queue.offer(way, snake.heading),
            Some(snake) if !snake.is_into_neck(way) => self.queue.set(way),
            _ => {}
        }
    }

    /// The turn for the step that `game` is about to take, which was `due` then.
    pub fn take(&mut self, game: &Game, due: Millis, now: Millis) -> Turn {
        self.was_forced = self.is_forced(game);
        // A step that is long overdue was never on the screen, since the page had frozen.
        let turn = if due < self.rival_until || now - due > GRACE {
            Turn::ByRival
        } else if self.was_forced {
            Turn::Straight
        } else {
            self.queue.take_next().map_or(Turn::Straight, Turn::Toward)
        };
        self.unsent.push((game.steps() + 1, turn));
        turn
    }

    /// Drops the queued turns that the last step has made meaningless. One that was pressed a
    /// moment early waits out a single step that cannot be steered.
    pub fn follow(&mut self, game: &Game) {
        if has_jumped(game, self.seat) || (self.was_forced && self.is_forced(game)) {
            self.queue.clear();
        }
    }

    fn is_forced(&self, game: &Game) -> bool {
        game.living(self.seat).is_some_and(|snake| snake.is_forced)
    }
}
