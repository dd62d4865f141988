use crate::game::Game;

/// How long a run took to reach each of [`Splits::APPLES`]: in milliseconds of play, or in steps at
/// Manual speed. 0 means that it never did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Splits(pub [u64; 3]);

impl Splits {
    pub const APPLES: [u32; 3] = [25, 50, 100];

    /// Keeps the faster of each.
    pub fn merge(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            if *own == 0 || (other != 0 && other < *own) {
                *own = other;
            }
        }
    }
}

/// Counts a game's own time, so that pauses and slow devices do not show in its splits.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    elapsed: u64,
    pub splits: Splits,
}

impl Stopwatch {
    pub fn start(game: &Game) -> Self {
        let mut stopwatch = Self { elapsed: 0, splits: Splits::default() };
        stopwatch.watch(game);
        stopwatch
    }

    /// Must see the game after every step.
    pub fn watch(&mut self, game: &Game) {
        for (split, apples) in self.splits.0.iter_mut().zip(Splits::APPLES) {
            if *split == 0 && game.apples_eaten() == apples {
                *split = self.elapsed;
            }
        }
        self.elapsed += u64::from(game.step_millis().unwrap_or(1));
    }
}
