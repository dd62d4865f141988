//! A run of a level: winning it, and taking a step back.

use engine::level::Level;

use super::state::Run;
use super::status::Status;

impl Run {
    pub fn level(&self) -> Option<&Level> {
        self.replay.scenario.level()
    }

    /// Whether the author is trying a level out, which leaves no record and no save.
    pub fn is_trial(&self) -> bool {
        self.source.is_trial()
    }

    /// Whether the run was won at full speed and without help, which is what earns a link.
    pub fn is_fair_win(&self) -> bool {
        self.status == Status::Won && !self.replay.is_practice && !self.is_slow()
    }

    /// The stars of a quest's level that is won without help. The slower speed earns only the first.
    pub fn stars(&self) -> Option<u8> {
        let is_earned = self.status == Status::Won && !self.replay.is_practice;
        let level = self.source.quest_level().filter(|_| is_earned)?;
        Some(if self.is_slow() { 1 } else { level.stars(&self.game) })
    }

    /// The number of the quest's level that this run has earned a star in, if it has.
    pub fn won_level(&self) -> Option<usize> {
        self.source.quest_number().filter(|_| self.stars().is_some())
    }

    /// A puzzle has no speed, and a race has its ghost's.
    pub fn may_be_slow(&self) -> bool {
        self.source.quest_number().is_some() && !self.is_puzzle() && self.ghost.is_none()
    }

    /// Whether the run is at the slower speed, which sets no record.
    pub fn is_slow(&self) -> bool {
        self.is_slow && self.may_be_slow()
    }

    pub(crate) fn set_slow(&mut self, is_slow: bool) {
        self.is_slow = is_slow;
    }

    /// A puzzle is a level at Manual speed.
    pub fn is_puzzle(&self) -> bool {
        self.level().is_some_and(|level| level.speed.millis().is_none())
    }

    pub fn can_undo(&self) -> bool {
        let is_steered = !self.has_autopilot() && self.status != Status::Won;
        self.is_puzzle() && is_steered && (self.game.steps() > 0 || self.restarted.is_some())
    }
}
