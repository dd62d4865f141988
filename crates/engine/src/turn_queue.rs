use crate::Direction;

const CAPACITY: usize = 3;

/// Turns that were pressed faster than the snake moves, one for each step to come.
#[derive(Clone, Default)]
pub struct TurnQueue(Vec<Direction>);

impl TurnQueue {
    /// Queues `turn`, unless the queue is full or the turn is along the line of the one before it.
    pub fn offer(&mut self, turn: Direction, heading: Direction) {
        let previous = self.0.last().copied().unwrap_or(heading);
        if self.0.len() < CAPACITY && turn.is_vertical() != previous.is_vertical() {
            self.0.push(turn);
        }
    }

    /// Makes `turn` the next step, whatever was queued.
    pub fn set(&mut self, turn: Direction) {
        self.0 = vec![turn];
    }

    pub fn next(&self) -> Option<Direction> {
        self.0.first().copied()
    }

    pub fn last(&self) -> Option<Direction> {
        self.0.last().copied()
    }

    pub fn take_next(&mut self) -> Option<Direction> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
