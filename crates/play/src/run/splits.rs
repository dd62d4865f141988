use engine::Game;

const EARLY_APPLES: [u32; 2] = [5, 10];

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
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    elapsed: u64,
    /// The times to [`EARLY_APPLES`], which most runs get no further than. They are not stored.
    early: [u64; 2],
    pub splits: Splits,
}

impl Stopwatch {
    pub fn start(game: &Game) -> Self {
        let mut stopwatch = Self::default();
        stopwatch.watch(game);
        stopwatch
    }

    /// The stopwatch has to see the game after every step.
    pub fn watch(&mut self, game: &Game) {
        let times = self.early.iter_mut().chain(&mut self.splits.0);
        for (split, apples) in times.zip(EARLY_APPLES.into_iter().chain(Splits::APPLES)) {
            // Two apples can be eaten on one step.
            if *split == 0 && game.apples_eaten() >= apples {
                *split = self.elapsed;
            }
        }
        self.elapsed += u64::from(game.step_millis().unwrap_or(1));
    }

    pub fn has_early_splits(&self) -> bool {
        !self.early.contains(&0)
    }

    /// Gives each number of apples with the time to it, the early ones first.
    pub fn split_times(&self) -> Vec<(u32, u64)> {
        let early = EARLY_APPLES.into_iter().zip(self.early);
        early.chain(Splits::APPLES.into_iter().zip(self.splits.0)).collect()
    }
}

#[cfg(test)]
mod tests {
    use bots::Autopilot;
    use engine::{Mode, Rules, Twists};

    use super::*;

    #[test]
    fn a_step_that_eats_two_apples_skips_no_split() {
        let setup = Mode::Classic.setup().with_twists(Twists::named(["mirror"]).unwrap());
        let rules = Rules::new(setup.with_apples(10)).unwrap();
        let mut has_skipped_five = false;
        for seed in 0..200 {
            let (mut game, mut autopilot) = (Game::new(rules, seed), Autopilot::new());
            let mut stopwatch = Stopwatch::start(&game);
            while game.apples_eaten() < 5 && game.outcome().is_none() {
                game.step(Some(autopilot.choose(game.board())));
                stopwatch.watch(&game);
            }
            if game.apples_eaten() > 5 {
                assert_ne!(stopwatch.early[0], 0, "seed {seed}");
                has_skipped_five = true;
                break;
            }
        }
        assert!(has_skipped_five);
    }
}
