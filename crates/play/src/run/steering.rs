//! A seat's turns, from the key press to the queue.

use engine::{Direction, Snake};

use super::seat::Seat;
use super::state::Run;
use super::status::Status;
use super::turn::Turn;

/// What came of a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Steered {
    /// The turn was queued for a moving snake, or it meant nothing.
    Quietly,
    /// A snake that stands still cannot set off that way.
    IntoNeck,
    /// The turn set a waiting snake going.
    SetOff,
}

impl Run {
    /// The way that the first snake on the board goes next.
    pub fn heading(&self) -> Direction {
        let board = self.game.board();
        self.heading_of(board.snakes()[0].seat).unwrap_or(board.heading())
    }

    /// The way that the snake of `seat` goes next, as far as anyone may know.
    pub fn heading_of(&self, seat: usize) -> Option<Direction> {
        let (board, Seat { turns, blocked, .. }) = (self.game.board(), &self.seats[seat]);
        // A starting body may lie beside the head, where a quarter turn leads into the neck.
        let turn = turns.next().filter(|&turn| board.direction_of(seat, Some(turn)) == Some(turn));
        turn.or(*blocked).or(board.direction_of(seat, None))
    }

    /// The way that `snake` will face after every turn that its player has queued.
    pub(crate) fn final_heading(&self, snake: &Snake) -> Direction {
        let seat = &self.seats[snake.seat];
        // A turn from the player replaces the autopilot's, so it does not follow on from it.
        let queued = seat.turns.last().filter(|_| seat.is_player());
        queued.or(seat.blocked).unwrap_or(snake.heading)
    }

    /// Whether a snake is waiting for a safe turn instead of crashing.
    pub fn is_blocked(&self) -> bool {
        self.seats.iter().any(|seat| seat.blocked.is_some())
    }

    /// Takes a turn from the player in `seat`.
    pub(crate) fn steer(&mut self, seat: usize, turn: Turn) -> Steered {
        let is_live = matches!(self.status, Status::Ready | Status::Playing);
        if !is_live || !self.seats.get(seat).is_some_and(Seat::is_player) {
            return Steered::Quietly;
        }
        self.seats[seat].idle_rounds = 0;
        if self.is_between_rounds() {
            return Steered::SetOff;
        }
        let Some(snake) = self.game.living(seat) else { return Steered::Quietly };
        let way = turn.way_from(self.final_heading(snake));
        let is_counting = self.countdown().is_some();
        if self.needs_clock() && !is_counting {
            self.seats[seat].turns.offer(way, snake.heading);
            return Steered::Quietly;
        }
        if !self.options.always_counts_down {
            self.countdown = 0;
        }
        if snake.is_into_neck(way) {
            return if is_counting { Steered::Quietly } else { Steered::IntoNeck };
        }
        let seat = &mut self.seats[seat];
        seat.blocked = seat.blocked.and(Some(way)).filter(|&way| !self.game.board().is_safe(way));
        if seat.blocked.is_some() {
            return Steered::Quietly;
        }
        seat.turns.set(way);
        self.status = Status::Playing;
        Steered::SetOff
    }

    /// The turn toward a point, given in cells from the board's top left corner. It is to the
    /// point's side of the head, or straight on where the snake waits and the point lies ahead.
    pub(crate) fn turn_toward(&self, seat: usize, row: f32, col: f32) -> Turn {
        let Some(snake) = self.game.board().snake_of(seat) else { return Turn::Straight };
        let (head, heading) = (snake.head().cell, self.final_heading(snake));
        let distance_along = |way: Direction| {
            let (rows, cols) = way.offset();
            (row - f32::from(head.row) - 0.5) * f32::from(rows)
                + (col - f32::from(head.col) - 0.5) * f32::from(cols)
        };
        let (left, right) = (heading.anticlockwise(), heading.clockwise());
        let side = if distance_along(left) > 0.0 { left } else { right };
        let waits = !self.needs_clock() && self.status != Status::Ready;
        let is_ahead =
            distance_along(heading) > distance_along(side) && (waits || distance_along(side) < 0.5);
        // A starting body may lie beside the head.
        let is_closed = !self.needs_clock() && snake.is_into_neck(side);
        Turn::Toward(if is_ahead || is_closed { heading } else { side })
    }

    pub(super) fn clear_turns(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.turns.clear());
    }
}
