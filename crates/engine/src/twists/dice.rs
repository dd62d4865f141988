use super::harvest;
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::twist::Order;
use crate::{Board, Event, Gauge, Impact, Twist};

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    order: Order::Late,
    conflicts: &[&harvest::TWIST],
    ..Twist::new("dice", &Throws)
};

pub(crate) static THROWN: Event = Event::spoken("dice_thrown");

const FACES: usize = 6;

struct Throws;

impl Hooks for Throws {
    fn batches_wanted(&self, context: &HookContext, _: usize) -> usize {
        if !context.board.apples().is_empty() {
            return 0;
        }
        1 + context.random_stream("dice", context.board.apples_eaten()).below(FACES)
    }

    fn after_batch(&self, context: &mut HookContext) {
        context.report(&THROWN);
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let left = board.apples().len().div_ceil(board.mechanics().batch_size);
        Gauge::countdown("dice", left as u32, FACES as u32)
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, feed, game_with};

    #[test]
    fn none_comes_while_one_is_left() {
        let game = check("dice", "R", "H A . . A .   →   o H . . A .");
        assert_eq!(game.board().apples().len(), 1);
    }

    #[test]
    fn throws_show_every_face_and_no_other() {
        let (mut game, mut throws) = (game_with("dice"), Vec::new());
        for _ in 0..40 {
            let throw = game.board().apples().len();
            feed(&mut game, throw as u32);
            throws.push(throw);
        }
        throws.sort_unstable();
        throws.dedup();
        assert_eq!(throws, [1, 2, 3, 4, 5, 6]);
    }
}
