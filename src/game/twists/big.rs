use crate::game::twist::Hooks;
use crate::game::world::World;
use crate::game::{Apple, Gauge, Twist};

pub const TWIST: Twist =
    Twist::new::<Big>("big", "After five small apples comes a big one, worth five points.");

const SMALL_PER_BIG: u32 = 5;

#[derive(Clone, Default)]
struct Big {
    small_eaten: u32,
}

impl Big {
    fn is_due(&self) -> bool {
        self.small_eaten >= SMALL_PER_BIG
    }
}

impl Hooks for Big {
    fn shape_apple(&self, _: &World, apple: &mut Apple) {
        if self.is_due() {
            apple.side = 2;
            apple.points = 5;
        }
    }

    fn after_serving(&mut self) {
        if self.is_due() {
            self.small_eaten = 0;
        }
    }

    fn after_eating(&mut self, _: &mut World, eaten: &Apple) {
        self.small_eaten += u32::from(!eaten.is_big());
    }

    fn gauge(&self, world: &World) -> Option<Gauge> {
        let just_served = self.small_eaten == 0 && world.board.apples().iter().any(Apple::is_big);
        let filled = if just_served { SMALL_PER_BIG } else { self.small_eaten.min(SMALL_PER_BIG) };
        let value = SMALL_PER_BIG - filled;
        Some(Gauge { label: "Big apple in", value, filled, total: SMALL_PER_BIG })
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{check, feed, game_with};

    #[test]
    fn a_big_apple_is_eaten_on_any_cell_for_five_points_and_one_cell() {
        let game = check(
            "big",
            "R",
            "
            . . B B .   →   . . . . .
            o H B B .       o o H . .",
        );
        assert_eq!(game.score(), 1 + 5);
    }

    #[test]
    fn every_sixth_apple_is_big() {
        let mut game = game_with("big");
        let big_ones: Vec<u32> = (1..=13)
            .filter(|_| {
                let is_big = game.board().apples()[0].is_big();
                feed(&mut game, 1);
                is_big
            })
            .collect();
        assert_eq!(big_ones, [6, 12]);
    }

    #[test]
    fn it_is_small_where_no_two_by_two_is_free() {
        let game = check(
            "big",
            "RRRRR",
            "
            H A A A A A . .   →   o o o o o H . .",
        );
        assert_eq!(game.board().apples()[0].side, 1);
        assert_eq!(game.board().apples()[0].points, 1);
    }
}
