//! Carrying out a [`GameIntent`] on the replay in front of the run.

use engine::Direction;

use super::intent::GameIntent;
use super::state::GameState;
use crate::run::{Status, Turn};
use crate::slices::Clock;

impl GameState {
    pub(super) fn control_replay(&mut self, intent: GameIntent, clock: Clock) {
        let step = self.viewing().map_or(0, |viewing| viewing.position());
        match intent {
            GameIntent::Seek(step) => self.seek(step, clock),
            GameIntent::Steer(Turn::Toward(Direction::Left) | Turn::Left) => {
                self.seek(step.saturating_sub(1), clock);
            }
            GameIntent::Steer(Turn::Toward(Direction::Right) | Turn::Right) => {
                self.seek(step + 1, clock);
            }
            GameIntent::Steer(Turn::Toward(Direction::Up) | Turn::Straight)
            | GameIntent::Faster => self.speed_up(),
            GameIntent::Proceed | GameIntent::TogglePause if !self.status().has_ended() => {
                self.pause_replay(self.status() == Status::Playing);
            }
            GameIntent::Proceed | GameIntent::TogglePause | GameIntent::Restart => {
                self.seek(0, clock);
                self.pause_replay(false);
            }
            GameIntent::Steer(Turn::Toward(Direction::Down))
            | GameIntent::SteerSeat(..)
            | GameIntent::SkipRound
            | GameIntent::Point { .. } => {}
        }
    }

    /// Pauses the replay after that many steps.
    fn seek(&mut self, steps: u32, clock: Clock) {
        if let Some(viewing) = &mut self.viewing {
            viewing.begin_seek(steps);
        }
        self.continue_seek(clock);
    }

    pub(crate) fn pause_replay(&mut self, is_paused: bool) {
        if let Some(viewing) = &mut self.viewing {
            viewing.set_paused(is_paused);
        }
    }
}
