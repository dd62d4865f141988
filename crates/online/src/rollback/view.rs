//! What can be read of a session.

use engine::pace::COUNTDOWN_START;
use engine::{Direction, Game, Replay};

use super::lineup::Lineup;
use super::pace::{COUNT_MILLIS, step_millis};
use super::session::Session;
use crate::timing::{GRACE, Millis};

impl Session {
    /// Who plays, and by which rules.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The local player's seat, unless they watch.
    pub fn seat(&self) -> Option<usize> {
        self.steering.as_ref().map(|steering| steering.seat)
    }

    /// The game to draw. A snake is out of it only once that is confirmed.
    pub fn predicted(&self) -> &Game {
        &self.prediction.game
    }

    /// The game that every device agrees on.
    pub fn confirmed(&self) -> &Game {
        &self.confirmed.game
    }

    /// The confirmed game, as an ordinary replay.
    pub fn replay(&self) -> &Replay {
        &self.confirmed.replay
    }

    /// The apples that one seat has eaten in all rounds. This plays the whole match again.
    pub fn apples_of(&self, seat: usize) -> u32 {
        let (mut game, mut apples) = (self.replay().start(), 0);
        for moves in &self.confirmed.moves {
            game.step_all(&moves.directions().map(Some));
            apples += u32::from(game.has_eaten(seat));
        }
        apples
    }

    /// Whether the match has a winner.
    pub fn is_over(&self) -> bool {
        self.confirmed.game.outcome().is_some()
    }

    /// The way that the local snake goes next, so that its head can turn at the key press.
    pub fn heading(&self) -> Option<Direction> {
        let steering = self.steering.as_ref()?;
        self.predicted().board().direction_of(steering.seat, steering.queue.next())
    }

    /// The way that the local snake faces after every queued turn. "Left" is to the left of this.
    pub fn final_heading(&self) -> Option<Direction> {
        let steering = self.steering.as_ref()?;
        Some(steering.queue.last().unwrap_or(self.predicted().living(steering.seat)?.heading))
    }

    /// Whether the snake of `seat` stands still in the predicted game, since it seems to crash.
    pub fn is_spared(&self, seat: usize) -> bool {
        self.prediction.spared.get(seat) == Some(&true)
    }

    /// Whether a rival took the last confirmed step for the person in `seat`.
    #[cfg(feature = "testing")]
    pub fn has_stand_in(&self, seat: usize) -> bool {
        let last = self.confirmed.moves.last().filter(|_| seat < self.lineup.players.len());
        last.is_some_and(|moves| moves.of_rival(seat).is_some())
    }

    /// The number that the countdown has reached, while the snakes wait for it.
    pub fn countdown(&self) -> Option<u8> {
        let left = self.countdown_millis()?;
        Some(((left - 1) / COUNT_MILLIS + 1).min(COUNTDOWN_START.into()) as u8)
    }

    fn countdown_millis(&self) -> Option<Millis> {
        let left = Millis::from(self.next.due) - step_millis(&self.confirmed.game) - self.now;
        (self.next.counts_down && left > 0).then_some(left)
    }

    /// Whether the host's next step is well overdue.
    pub(crate) fn is_stalled(&self) -> bool {
        !self.is_over() && self.now - Millis::from(self.next.due) > GRACE
    }

    pub(crate) fn can_go_on(&self) -> bool {
        self.confirmed.can_go_on()
    }

    /// How long it is until the predicted game or the countdown changes by itself.
    pub(crate) fn wait_millis(&self) -> Option<Millis> {
        let count = self.countdown_millis().map(|left| (left - 1) % COUNT_MILLIS + 1);
        count.or(self.prediction.next_step_at(self.next).map(|due| due - self.now))
    }
}
