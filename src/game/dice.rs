use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Cell, Size};

const REDRAWS: usize = 32;

/// One stream of random numbers.
///
/// Every thing that is drawn has a stream of its own, so no draw can shift another: a new twist
/// leaves old seeds as they were, and two players on one seed get the same apples.
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The stream for thing `number` of the kind `purpose`.
    pub fn new(seed: u64, purpose: &str, number: u32) -> Self {
        let mut key = seed;
        for part in purpose.bytes().map(u64::from).chain([u64::from(number)]) {
            key = Xoshiro256PlusPlus::seed_from_u64(key).next_u64() ^ part;
        }
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Reduced here because rand's range sampling may change between its releases.
    /// For the bounds in use the bias is under one part in 2^50.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// A cell drawn evenly from those that `fit`, if there are any.
    pub fn cell(&mut self, size: Size, fits: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        for _ in 0..=REDRAWS {
            let cell = size.cell_at(self.below(size.area()));
            if fits(cell) {
                return Some(cell);
            }
        }
        let fitting: Vec<Cell> = size.cells().filter(|&cell| fits(cell)).collect();
        (!fitting.is_empty()).then(|| self.pick(&fitting))
    }
}
