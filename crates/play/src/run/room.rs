//! A run that shows a room's match. The room takes its steps, and nothing at this device stops it.

use engine::{Game, Replay, Scenario};

use super::room_seats::{NextStep, RoomSeats};
use super::seat::Controller;
use super::state::Run;
use super::status::Status;
use crate::id::RunId;
use crate::source::Source;

impl Run {
    /// Someone who watches has no `own_seat`.
    pub(crate) fn in_room(
        id: RunId,
        scenario: Scenario,
        seed: u64,
        own_seat: Option<usize>,
        seats: RoomSeats,
    ) -> Self {
        let mut run = Self::new(id, Source::of(&scenario), scenario, seed);
        for seat in (0..run.seats.len()).filter(|&seat| Some(seat) != own_seat) {
            run.seats[seat].hand_to(Controller::Remote);
        }
        Self { status: Status::Playing, room: Some(Box::new(seats)), ..run }
    }

    pub fn is_online(&self) -> bool {
        self.room.is_some()
    }

    pub(crate) fn room_seats(&self) -> Option<&RoomSeats> {
        self.room.as_deref()
    }

    pub(crate) fn next_step(&self) -> Option<NextStep> {
        self.room_seats().map(|room| room.next_step)
    }

    pub(crate) fn set_next_step(&mut self, next_step: NextStep) {
        self.countdown = next_step.countdown.unwrap_or(0);
        self.clear_turns();
        let own = self.seats.iter_mut().find(|seat| seat.is_local());
        if let (Some(own), Some(next)) = (own, next_step.next_way) {
            own.turns.set(next);
            own.turns.offer(next_step.last_way.unwrap_or(next), next);
        }
        self.room.iter_mut().for_each(|room| room.next_step = next_step);
    }

    pub(crate) fn set_room_names(&mut self, names: Vec<String>) {
        if let Some(room) = &mut self.room {
            room.names = names;
        }
    }

    pub(crate) fn set_predicted(&mut self, game: Game) {
        self.game = game;
    }

    /// Ends the run with the confirmed match. It is won only for whoever won it.
    pub(crate) fn end_as(&mut self, replay: Replay, game: Game) {
        let has_won = self.local_seats().any(|seat| game.standings().winner() == Some(seat));
        self.status = if has_won { Status::Won } else { Status::Over };
        (self.replay, self.game) = (replay, game);
    }
}
