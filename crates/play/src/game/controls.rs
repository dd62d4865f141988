//! Carrying out a [`GameIntent`] on the run.

use super::intent::{GameEvent, GameIntent};
use super::remark::RemarkKind;
use super::state::GameState;
use crate::run::{Run, Status, Steered, Turn};
use crate::slices::Clock;

#[doc(hidden)]
impl GameState {
    pub fn apply(&mut self, intent: GameIntent, clock: Clock) -> Vec<GameEvent> {
        if self.viewing.is_some() {
            self.control_replay(intent, clock);
            return Vec::new();
        }
        let mut events = Vec::new();
        let own_seat = self.run.local_seats().next().unwrap_or_default();
        match intent {
            GameIntent::Steer(turn) => self.steer(own_seat, self.turn_on_board(turn), &mut events),
            GameIntent::SteerSeat(seat, turn) => {
                self.steer(seat, self.turn_on_board(turn), &mut events)
            }
            // Among several people, nothing says whose tap it was.
            GameIntent::Point { .. } if self.run.local_seats().count() > 1 => {}
            GameIntent::Point { row, col } => {
                self.steer(own_seat, self.run.turn_toward(own_seat, row, col), &mut events);
            }
            GameIntent::Proceed => match self.run.status() {
                Status::Ready => self.start(own_seat, &mut events),
                Status::Playing | Status::Paused => self.toggle_pause(own_seat, &mut events),
                Status::Over | Status::Won => events.push(GameEvent::NextWanted),
            },
            GameIntent::TogglePause => self.toggle_pause(own_seat, &mut events),
            GameIntent::Restart => events.push(GameEvent::RestartWanted),
            GameIntent::SkipRound if self.can_skip_round() => self.run.skip_round(),
            GameIntent::Faster => self.speed_up(),
            GameIntent::SkipRound | GameIntent::Seek(_) => {}
        }
        events
    }

    /// Whether the players are only waiting for the rivals to finish the round.
    pub fn can_skip_round(&self) -> bool {
        let is_waiting =
            |run: &Run| run.is_left_to_rivals() && !run.is_skipping_round() && !run.is_online();
        self.status() == Status::Playing && self.live_run().is_some_and(is_waiting)
    }

    /// Pauses whatever moves, except a room's match.
    pub fn pause(&mut self) -> Option<GameEvent> {
        self.pause_replay(true);
        (self.run.status() == Status::Playing && !self.run.is_online()).then(|| {
            self.run.pause();
            GameEvent::Paused
        })
    }

    /// Starts a new run that opens with a countdown. Any other waits for its first turn.
    pub(crate) fn start_countdown(&mut self) -> Option<GameEvent> {
        (self.status() == Status::Ready && self.run.always_counts_down()).then(|| self.play())
    }

    fn play(&mut self) -> GameEvent {
        self.run.play();
        GameEvent::Started
    }

    fn start(&mut self, seat: usize, events: &mut Vec<GameEvent>) {
        if let Some(started) = self.start_countdown() {
            return events.push(started);
        }
        self.turn(seat, Turn::Straight, events);
        if !self.has_steered {
            self.run.count_down();
        }
    }

    fn toggle_pause(&mut self, seat: usize, events: &mut Vec<GameEvent>) {
        match (self.run.status(), self.first_escape_step()) {
            (Status::Paused, Some(way)) => self.steer(seat, Turn::Toward(way), events),
            (Status::Paused, None) => events.push(self.play()),
            _ => events.extend(self.pause()),
        }
    }

    /// A turn also takes over from the autopilot, and starts a run that was waiting for one.
    fn steer(&mut self, seat: usize, turn: Turn, events: &mut Vec<GameEvent>) {
        self.has_steered = true;
        let takes_escape_route = self.first_escape_step().is_some()
            && !self.game().board().is_into_neck(turn.way_from(self.heading()));
        let takes_over = self.run.has_autopilot() && !self.run.status().has_ended();
        if takes_escape_route || takes_over {
            self.run.stop_autopilot();
            events.push(self.play());
        }
        events.extend(self.start_countdown());
        self.turn(seat, turn, events);
    }

    fn turn(&mut self, seat: usize, turn: Turn, events: &mut Vec<GameEvent>) {
        let was_ready = self.run.status() == Status::Ready;
        match self.run.steer(seat, turn) {
            Steered::Quietly => {}
            Steered::IntoNeck => self.say_again(RemarkKind::NeckInTheWay),
            Steered::SetOff => {
                events.extend(was_ready.then_some(GameEvent::Started));
                if self.run.is_manual() {
                    events.extend(self.step_by_hand());
                }
            }
        }
    }
}
