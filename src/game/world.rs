use super::{Board, Dice, Step};

/// The part of a game that twists read and change.
#[derive(Clone)]
pub(super) struct World {
    pub board: Board,
    pub seed: u64,
    pub score: u32,
    pub steps: u32,
    pub apples_eaten: u32,
    /// What has happened so far in the current step.
    pub step: Step,
}

impl World {
    /// The random stream for thing `number` of the kind `purpose`. A twist uses its own name.
    pub fn dice(&self, purpose: &str, number: u32) -> Dice {
        Dice::new(self.seed, purpose, number)
    }

    /// Whether this step ate an apple whose count is a multiple of `period`.
    pub fn just_ate_every(&self, period: u32) -> bool {
        self.step.ate && self.apples_eaten.is_multiple_of(period)
    }
}
