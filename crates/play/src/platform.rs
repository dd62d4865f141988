use bots::Rival;
use engine::{Board, Direction, Skill};

use crate::daily::Date;

/// Chooses the move of a rival with this skill and this seed, in this seat.
pub type RivalMove = fn(Skill, u64, &Board, usize) -> Direction;

/// The rivals of the `bots` crate.
pub const RIVAL_MOVE: RivalMove =
    |skill, seed, board, seat| Rival::new(skill, seed).choose(board, seat);

/// What play needs from outside itself, besides storage.
#[derive(Clone, Copy)]
pub struct Platform {
    pub unix_millis: fn() -> u64,
    pub fresh_seed: fn() -> u64,
    /// Gives a number that no other tab or browser is likely to come up with.
    pub fresh_id: fn() -> u64,
    pub rival_move: RivalMove,
}

/// A slice ends well inside the 50 ms after which a page feels stuck.
const SLICE_MILLIS: u64 = 25;
/// The clock is read once a batch. The limit on batches holds where the clock stands still.
const STEPS_PER_BATCH: u32 = 50;
const BATCHES_PER_SLICE: u32 = 1_000;

impl Platform {
    pub(crate) const STEPS_PER_SLICE: u32 = STEPS_PER_BATCH * BATCHES_PER_SLICE;

    pub fn today(self) -> Date {
        Date::at((self.unix_millis)())
    }

    /// Calls `work` with a number of steps to play, until it says that it is done or the page needs
    /// the thread back. Returns whether it is done.
    pub(crate) fn work_a_slice(self, mut work: impl FnMut(u32) -> bool) -> bool {
        let start = (self.unix_millis)();
        let has_time = |_: &_| (self.unix_millis)().abs_diff(start) < SLICE_MILLIS;
        (0..BATCHES_PER_SLICE).take_while(has_time).any(|_| work(STEPS_PER_BATCH))
    }
}
