//! Watching a replay.

use std::sync::Arc;

use super::{Intent, Session};
use crate::game::Direction;
use crate::play::Phase;
use crate::play::navigation::Place;

impl Session<'_> {
    pub(super) fn watch_replay(&mut self, code: Arc<str>) {
        self.move_on_to(Place::Replay(code));
    }

    /// Goes back to where the replay was opened.
    pub(super) fn close_replay(&mut self) {
        if self.navigation.trail.replay().is_some() {
            self.navigation.unread_link = None;
            self.navigation.trail.close_help();
            self.navigation.trail.go_back();
            self.follow_trail();
        }
    }

    pub(super) fn drive_replay(&mut self, intent: &Intent) {
        let steps = self.stage.viewing().map_or(0, |viewing| viewing.position());
        let (phase, platform, stage) = (self.stage.phase(), self.platform, &mut *self.stage);
        match *intent {
            Intent::Seek(steps) => stage.seek(steps, platform),
            Intent::Steer(Direction::Left) | Intent::TurnLeft => {
                stage.seek(steps.saturating_sub(1), platform);
            }
            Intent::Steer(Direction::Right) | Intent::TurnRight => stage.seek(steps + 1, platform),
            Intent::Steer(Direction::Up) | Intent::Straight => stage.speed_up(),
            Intent::Proceed | Intent::TogglePause | Intent::Restart => {
                let from_start = matches!(intent, Intent::Restart) || phase.has_ended();
                if from_start {
                    stage.seek(0, platform);
                }
                stage.pause_replay(!from_start && phase == Phase::Playing);
            }
            _ => {}
        }
    }
}
