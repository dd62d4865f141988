use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Board, Gauge, Impact, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Light, is_solo_only: true, ..Twist::new("big", &Big) };

const SMALL_PER_BIG: u32 = 5;
const SMALL_EATEN: &str = "small apples";

struct Big;

fn is_due(board: &Board) -> bool {
    board.counter(SMALL_EATEN) >= SMALL_PER_BIG
}

impl Hooks for Big {
    fn after_eating(&self, context: &mut HookContext, _: usize, apple: &Apple) {
        let eaten = context.board.counter(SMALL_EATEN) + u32::from(!apple.is_big());
        context.board.set_counter(SMALL_EATEN, eaten);
    }

    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        if is_due(&context.board) {
            apple.side = 2;
            apple.points = 5;
        }
    }

    fn after_batch(&self, context: &mut HookContext) {
        if is_due(&context.board) {
            context.board.set_counter(SMALL_EATEN, 0);
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let eaten = board.counter(SMALL_EATEN);
        let just_served = eaten == 0 && board.apples().iter().any(Apple::is_big);
        let filled = if just_served { SMALL_PER_BIG } else { eaten.min(SMALL_PER_BIG) };
        let value = SMALL_PER_BIG - filled;
        Some(Gauge { id: "big", value, filled, total: SMALL_PER_BIG })
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, feed, game_with};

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
