use super::{Date, Late};

/// What play needs from the world outside it, besides storage.
#[derive(Clone, Copy)]
pub struct Platform {
    pub unix_millis: fn() -> u64,
    pub fresh_seed: fn() -> u64,
    /// A number that no other tab or browser is likely to come up with.
    pub fresh_id: fn() -> u64,
    /// `None` until it has been loaded. A game with rivals waits for that.
    pub late: Option<&'static Late>,
}

/// A slice ends well inside the 50 ms after which a page feels stuck.
const SLICE_MILLIS: u64 = 25;
/// The clock is read once a batch. The limit on batches holds where the clock stands still.
const STEPS_PER_BATCH: u32 = 50;
const BATCHES_PER_SLICE: u32 = 1_000;

impl Platform {
    pub(super) const STEPS_PER_SLICE: u32 = STEPS_PER_BATCH * BATCHES_PER_SLICE;

    pub fn today(self) -> Date {
        Date::at((self.unix_millis)())
    }

    /// Has `work` play so many steps at a time, until it says that it is done or the page needs a
    /// turn. Says whether it is done.
    pub(super) fn work_a_slice(self, mut work: impl FnMut(u32) -> bool) -> bool {
        let start = (self.unix_millis)();
        let has_time = |_: &_| (self.unix_millis)().abs_diff(start) < SLICE_MILLIS;
        (0..BATCHES_PER_SLICE).take_while(has_time).any(|_| work(STEPS_PER_BATCH))
    }
}
