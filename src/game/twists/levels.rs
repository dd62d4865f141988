use crate::game::twist::Hooks;
use crate::game::world::World;
use crate::game::{Gauge, Twist};

pub const TWIST: Twist =
    Twist::new::<Levels>("levels", "Every five apples is a level, and each level is faster.");

const APPLES_PER_LEVEL: u32 = 5;
const WHOLE: u32 = 1_000_000;

#[derive(Clone)]
struct Levels {
    /// The step's share of the starting step, out of [`WHOLE`].
    share: u32,
}

impl Default for Levels {
    fn default() -> Self {
        Self { share: WHOLE }
    }
}

impl Hooks for Levels {
    fn after_step(&mut self, world: &mut World) {
        if world.just_ate_every(APPLES_PER_LEVEL) {
            self.share = (self.share * 95 / 100).max(WHOLE / 2);
            world.step.levelled_up = true;
        }
    }

    fn step_millis(&self, _: &World, millis: u32) -> u32 {
        (millis * self.share + WHOLE / 2) / WHOLE
    }

    fn gauge(&self, world: &World) -> Option<Gauge> {
        Some(Gauge {
            label: "Level",
            value: 1 + world.apples_eaten / APPLES_PER_LEVEL,
            filled: world.apples_eaten % APPLES_PER_LEVEL,
            total: APPLES_PER_LEVEL,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{check, feed, game_with};

    #[test]
    fn the_fifth_apple_starts_level_two() {
        let game = check(
            "levels",
            "RRRRR",
            "
            H A A A A A .   →   o o o o o H .",
        );
        assert!(game.last_step().levelled_up);
        assert_eq!(game.gauges().next().unwrap().value, 2);
    }

    #[test]
    fn each_level_takes_five_percent_off_down_to_half() {
        let mut game = game_with("levels");
        let millis = [4, 1, 5, 55, 5, 20].map(|apples| {
            feed(&mut game, apples);
            game.step_millis().unwrap()
        });
        assert_eq!(millis, [150, 143, 135, 77, 75, 75]);
    }
}
