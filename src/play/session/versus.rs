//! Setting up a match, and steering its seats.

use super::{Intent, Session};
use crate::game::{Rules, Seats, Setup};
use crate::play::input::Turn;
use crate::play::navigation::Topic;
use crate::play::{Choice, Phase};

impl Session<'_> {
    /// Changes the match on the Versus screen, or says why it cannot be played.
    pub(super) fn draft_match(&mut self, setup: Setup, seats: Seats) {
        self.navigation.withdraw(&[Topic::Problem]);
        match Rules::new(setup).and_then(|rules| Choice::seated(rules, seats)) {
            Ok(choice) => self.navigation.drafts.lineup = Some(choice),
            Err(refusal) => self.report(refusal.to_string()),
        }
    }

    /// One that is unfinished comes back paused instead.
    pub(super) fn start_match(&mut self, choice: Choice) {
        self.choose(choice);
        self.start_if_ready();
    }

    pub(super) fn start_if_ready(&mut self) {
        let is_ready = self.stage.phase() == Phase::Ready && self.stage.loading().is_none();
        if is_ready && self.stage.run.has_seats() {
            self.stage.run.count_in();
            self.note_playing();
        }
    }

    pub(super) fn drive_match(&mut self, intent: &Intent) {
        if let Some(turn) = Turn::of(intent) {
            return self.steer_seat(0, turn);
        }
        let phase = self.stage.phase();
        match *intent {
            Intent::SteerSeat(seat, turn) => self.steer_seat(seat, turn),
            Intent::Point { row, col } if self.stage.run.seats().players() == 1 => {
                self.steer_seat(0, Turn::Toward(self.toward(row, col)));
            }
            Intent::Proceed if phase == Phase::Ready => self.start_if_ready(),
            Intent::Proceed | Intent::TogglePause if phase == Phase::Paused => {
                self.resume();
                self.stage.run.count_in();
            }
            _ => {}
        }
    }

    fn steer_seat(&mut self, seat: usize, turn: Turn) {
        if self.stage.run.autopilot().is_some() && !self.stage.phase().has_ended() {
            self.take_over();
            self.stage.run.count_in();
            self.note_playing();
        }
        self.start_if_ready();
        if self.stage.run.steer_seat(seat, turn) {
            self.advance_by_hand();
        }
    }
}
