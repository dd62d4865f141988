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

    /// Whether the run was won without help, which is what earns stars and a link.
    pub fn is_fair_win(&self) -> bool {
        self.status == Status::Won && !self.replay.is_practice
    }

    /// The number of the quest's level that this run has won fairly, if it has.
    pub fn won_level(&self) -> Option<usize> {
        self.source.quest_number().filter(|_| self.is_fair_win())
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
