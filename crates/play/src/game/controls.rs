//! Carrying out a [`GameIntent`], on the run or on the replay in front of it.

use engine::Direction;

use super::intent::{GameEvent, GameIntent};
use super::remark::RemarkKind;
use super::state::GameState;
use crate::platform::Platform;
use crate::run::{Status, Steered, Turn};

/// The run.
impl GameState {
    pub(crate) fn apply(&mut self, intent: GameIntent, platform: Platform) -> Vec<GameEvent> {
        if self.viewing.is_some() {
            self.control_replay(intent, platform);
            return Vec::new();
        }
        let mut events = Vec::new();
        let own_seat = self.run.local_seats().next().unwrap_or_default();
        match intent {
            GameIntent::Steer(turn) => self.steer(own_seat, turn, &mut events),
            GameIntent::SteerSeat(seat, turn) => self.steer(seat, turn, &mut events),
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
            GameIntent::Faster => self.speed_up(),
            GameIntent::Seek(_) => {}
        }
        events
    }

    /// Pauses whatever moves.
    pub(crate) fn pause(&mut self) -> Option<GameEvent> {
        self.pause_replay(true);
        (self.run.status() == Status::Playing).then(|| {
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
        match (self.run.status(), self.first_step_out()) {
            (Status::Paused, Some(way)) => self.steer(seat, Turn::Toward(way), events),
            (Status::Paused, None) => events.push(self.play()),
            _ => events.extend(self.pause()),
        }
    }

    /// A turn also takes over from the autopilot, and starts a run that was waiting for one.
    fn steer(&mut self, seat: usize, turn: Turn, events: &mut Vec<GameEvent>) {
        self.has_steered = true;
        let takes_way_out = self.first_step_out().is_some()
            && !self.game().board().is_into_neck(turn.way_from(self.heading()));
        let takes_over = self.run.has_autopilot() && !self.run.status().has_ended();
        if takes_way_out || takes_over {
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

/// The replay.
impl GameState {
    fn control_replay(&mut self, intent: GameIntent, platform: Platform) {
        let step = self.viewing().map_or(0, |viewing| viewing.position());
        match intent {
            GameIntent::Seek(step) => self.seek(step, platform),
            GameIntent::Steer(Turn::Toward(Direction::Left) | Turn::Left) => {
                self.seek(step.saturating_sub(1), platform);
            }
            GameIntent::Steer(Turn::Toward(Direction::Right) | Turn::Right) => {
                self.seek(step + 1, platform);
            }
            GameIntent::Steer(Turn::Toward(Direction::Up) | Turn::Straight)
            | GameIntent::Faster => self.speed_up(),
            GameIntent::Proceed | GameIntent::TogglePause if !self.status().has_ended() => {
                self.pause_replay(self.status() == Status::Playing);
            }
            GameIntent::Proceed | GameIntent::TogglePause | GameIntent::Restart => {
                self.seek(0, platform);
                self.pause_replay(false);
            }
            GameIntent::Steer(Turn::Toward(Direction::Down))
            | GameIntent::SteerSeat(..)
            | GameIntent::Point { .. } => {}
        }
    }

    /// Pauses the replay after that many steps.
    fn seek(&mut self, steps: u32, platform: Platform) {
        if let Some(viewing) = &mut self.viewing {
            viewing.begin_seek(steps);
        }
        self.continue_seek(platform);
    }

    pub(crate) fn pause_replay(&mut self, is_paused: bool) {
        if let Some(viewing) = &mut self.viewing {
            viewing.set_paused(is_paused);
        }
    }
}
