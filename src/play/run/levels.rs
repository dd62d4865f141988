//! A run of a level: its stars, and taking a step back.

use super::{Phase, Run};
use crate::game::level::Level;
use crate::play::Seeding;

impl Run {
    pub fn level(&self) -> Option<&Level> {
        self.replay.scenario.level()
    }

    /// Whether the author is trying a level out, which leaves no record and no save.
    pub fn is_trial(&self) -> bool {
        matches!(self.choice.seeding, Seeding::Trial(_))
    }

    /// Whether it was won without help, which is what earns stars and a link.
    pub fn is_fair_win(&self) -> bool {
        self.phase == Phase::Won && !self.replay.is_practice
    }

    /// The number of the quest's level, if this run has put it behind the player.
    pub fn won_level(&self) -> Option<usize> {
        self.choice.quest_number().filter(|_| self.is_fair_win())
    }

    /// A puzzle is a level at Manual speed.
    pub fn is_puzzle(&self) -> bool {
        self.level().is_some_and(|level| level.speed.millis().is_none())
    }

    pub fn can_undo(&self) -> bool {
        let is_in_hand = self.autopilot.is_none() && self.phase != Phase::Won;
        self.is_puzzle() && is_in_hand && self.game.steps() > 0
    }
}
