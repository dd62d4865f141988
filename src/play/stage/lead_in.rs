//! The count after Start, for a player who may not know how to steer yet.

use super::Stage;
use crate::game::Direction;
use crate::play::Phase;

const BEATS: u8 = 3;
pub(super) const BEAT_MILLIS: u32 = 900;

#[derive(Clone, Copy, Default)]
pub(super) struct LeadIn {
    beats_left: u8,
    /// The player has steered since the page opened, and needs no more of them.
    is_outgrown: bool,
}

impl Stage {
    /// The number that the count has reached, while the snake waits for it.
    pub fn lead_in(&self) -> Option<u8> {
        let is_counting = self.live_run().is_some_and(|run| run.phase() == Phase::Playing);
        Some(self.lead_in.beats_left).filter(|&beats| is_counting && beats > 0)
    }

    /// For a run that has just been started without a direction.
    pub(in crate::play) fn begin_lead_in(&mut self) {
        if !self.lead_in.is_outgrown && self.run.needs_clock() {
            self.lead_in.beats_left = BEATS;
        }
    }

    pub(in crate::play) fn count_lead_in(&mut self) {
        self.lead_in.beats_left -= 1;
    }

    pub(super) fn drop_lead_in(&mut self) {
        self.lead_in.beats_left = 0;
    }

    /// Notes that the player can steer, and says whether `turn` ended a count and set the snake off.
    pub(in crate::play) fn cut_lead_in_short(&mut self, turn: Direction) -> bool {
        self.lead_in.is_outgrown = true;
        let was_counting = self.lead_in().is_some();
        if was_counting {
            self.drop_lead_in();
            self.run.replace_turns(turn);
        }
        was_counting
    }
}
