use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{Cell, Size};

const RETRIES: usize = 32;

/// One stream of random numbers.
///
/// Every thing that is drawn has a stream of its own, so no draw can shift another: a new twist
/// leaves old seeds as they were, and two players on one seed get the same apples.
pub struct RandomStream(Xoshiro256PlusPlus);

impl RandomStream {
    /// The stream for thing `number` of the kind `purpose`. Old replays depend on each purpose's
    /// exact text, so that never changes.
    pub fn new(seed: u64, purpose: &str, number: u32) -> Self {
        let mut key = seed;
        for part in purpose.bytes().map(u64::from).chain([u64::from(number)]) {
            key = Xoshiro256PlusPlus::seed_from_u64(key).next_u64() ^ part;
        }
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. It is reduced here because rand's range sampling may change between
    /// its releases. For the bounds in use the bias is under one part in 2^50.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// A cell chosen evenly from those that fit, if there are any. `candidates` holds all that
    /// might, in row order, and spares a crowded board the search of the others.
    pub(crate) fn cell(
        &mut self,
        size: Size,
        candidates: &mut dyn Iterator<Item = Cell>,
        fits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        for _ in 0..=RETRIES {
            let cell = size.cell_at(self.below(size.area()));
            if fits(cell) {
                return Some(cell);
            }
        }
        let fitting: Vec<Cell> = candidates.filter(|&cell| fits(cell)).collect();
        (!fitting.is_empty()).then(|| self.pick(&fitting))
    }
}
