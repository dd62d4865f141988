use super::harvest;
use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    order: Order::Late,
    clashes: &[(&harvest::TWIST, "dice and harvest each decide how many apples are out.")],
    demo: (509, "RRRRUUUULLLLLLLLLDDDDDDDRRRRRRRRRUUUUUULLLLLLLLULDDDDD"),
    ..Twist::new("dice", "Eat the last apple, and a throw brings one to six more.", &Throws)
};

static THROWN: Event = Event::told("A new throw.");

const FACES: usize = 6;

struct Throws;

impl Hooks for Throws {
    fn servings(&self, state: &State, _: usize) -> usize {
        if !state.board.apples().is_empty() {
            return 0;
        }
        1 + state.dice("dice", state.board.apples_eaten()).below(FACES)
    }

    fn after_serving(&self, state: &mut State) {
        state.report(&THROWN);
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let left = board.apples().len().div_ceil(board.laws().serving);
        Gauge::countdown("Apples left", left as u32, FACES as u32)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{check, feed, game_with};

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
