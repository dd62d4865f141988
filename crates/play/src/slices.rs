//! Doing long work a slice at a time, so that the page goes on answering.

/// Gives the time in Unix milliseconds.
pub type Clock = fn() -> u64;

/// A slice ends well inside the 50 ms after which a page feels stuck.
const SLICE_MILLIS: u64 = 25;
/// The clock is read once a batch. The limit on batches holds where the clock stands still.
const STEPS_PER_BATCH: u32 = 50;
const BATCHES_PER_SLICE: u32 = 1_000;
pub const STEPS_PER_SLICE: u32 = STEPS_PER_BATCH * BATCHES_PER_SLICE;

/// Calls `work` with a number of steps to play, until it says that it is done or the page needs the
/// thread back. Returns whether it is done.
pub fn work_a_slice(clock: Clock, mut work: impl FnMut(u32) -> bool) -> bool {
    let start = clock();
    let has_time = |_: &_| clock().abs_diff(start) < SLICE_MILLIS;
    (0..BATCHES_PER_SLICE).take_while(has_time).any(|_| work(STEPS_PER_BATCH))
}
