use crate::game::twist::Hooks;
use crate::game::world::World;
use crate::game::{Cell, Gauge, Tile, Twist};

pub const TWIST: Twist = Twist::new::<Bonus>(
    "bonus",
    "Every fifth apple brings a creature. The sooner you catch it, the more it scores.",
);

const APPLES_PER_CREATURE: u32 = 5;
const LIFETIME: u32 = 20;
/// It appears this near to the head, so that it can be caught on a large board too.
const REACH: u32 = 15;

#[derive(Clone, Default)]
struct Bonus {
    creature: Option<Cell>,
    /// Also what the creature is worth.
    steps_left: u32,
}

impl Bonus {
    fn release(&mut self, world: &mut World) {
        let board = &world.board;
        let fits =
            |cell| board.tile(cell) == Tile::Free && board.distance(board.head(), cell) <= REACH;
        self.creature = world.dice("bonus", world.apples_eaten).cell(board.size(), &fits);
        if let Some(cell) = self.creature {
            self.steps_left = LIFETIME;
            world.board.put(cell, Tile::Bonus);
        }
    }
}

impl Hooks for Bonus {
    fn after_step(&mut self, world: &mut World) {
        let next_is_due = world.just_ate_every(APPLES_PER_CREATURE);
        if let Some(cell) = self.creature {
            if world.board.tile(cell) == Tile::Snake {
                world.score += self.steps_left;
                world.step.caught_bonus = true;
                *self = Self::default();
            } else if self.steps_left == 1 || next_is_due {
                world.board.put(cell, Tile::Free);
                *self = Self::default();
            } else {
                self.steps_left -= 1;
            }
        }
        if next_is_due {
            self.release(world);
        }
    }

    fn gauge(&self, _: &World) -> Option<Gauge> {
        let left = self.steps_left;
        Some(Gauge { label: "Bonus", value: left, filled: left, total: LIFETIME })
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Tile;
    use crate::game::testing::{cells_of, check, feed, game_with, play};

    #[test]
    fn the_creature_leaves_after_twenty_steps() {
        let mut game = game_with("bonus,wrap");
        feed(&mut game, 4);
        assert_eq!(cells_of(&game, Tile::Bonus), []);
        feed(&mut game, 1);
        play(&mut game, &".".repeat(19));
        assert_eq!(game.gauges().next().unwrap().value, 1);
        assert_eq!(cells_of(&game, Tile::Bonus).len(), 1);
        play(&mut game, ".");
        assert_eq!(cells_of(&game, Tile::Bonus), []);
    }

    #[test]
    fn it_scores_the_steps_left_and_adds_no_length() {
        let mut game = check(
            "bonus",
            "RRRRR",
            "
            H A A A A A . # A   →   o o o o o H * # A",
        );
        play(&mut game, "R");
        assert_eq!(game.score(), 1 + 5 + 20);
        assert_eq!(game.board().snake().len(), 6);
    }
}
