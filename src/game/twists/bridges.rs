use super::prelude::*;
use crate::game::fairness::is_in_the_open;

pub static TWIST: Twist = Twist {
    demo: (412, "RRUUUULLLDDDDDDRRRRUUUUUULDDDDDDLURRRUULLLLLLLLDDRRRRR"),
    ..Twist::new(
        "bridges",
        "Every second apple adds a bridge, where you can cross your own body.",
        &Bridges,
    )
};

pub static BRIDGE: Kind = Kind {
    class: "bridge",
    name: "bridge",
    entry: Entry::Crossing,
    exit: Exit::Straight,
    interest: Interest::Nearby,
    art: &[
        wash(Paint::Wood, "M-7-11H7v4h4V7H7v4H-7V7h-4V-7h4z"),
        line(Paint::Wood, 3, "M-8-13v5h-5M8-13v5h5M8 13V8h5M-8 13V8h-5"),
        line(Paint::Wood, 1, "M-4-3h8M-4 0h8M-4 3h8"),
    ],
    shape: &[
        solid(Paint::Wood, [0, 2, 0], [58, 4, 34], 2),
        solid(Paint::Wood, [0, 2, 0], [34, 4, 58], 2),
        solid(Paint::Wood, [-46, 36, -46], [7, 38, 7], 5),
        solid(Paint::Wood, [46, 36, -46], [7, 38, 7], 5),
        solid(Paint::Wood, [-46, 36, 46], [7, 38, 7], 5),
        solid(Paint::Wood, [46, 36, 46], [7, 38, 7], 5),
    ],
    ..Kind::PLAIN
};

struct Bridges;

impl Hooks for Bridges {
    fn after_step(&self, state: &mut State) {
        let fits = |cell| is_in_the_open(&state.board, cell);
        if state.just_ate_every(2)
            && let Some(cell) = state.draw_cell("bridges", state.board.apples_eaten(), &fits)
        {
            state.board.set_terrain(cell, Some(BRIDGE.piece()));
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph::Terrain, Legend, feed, game_with, places_of};

    pub fn legend() -> Legend {
        Legend(vec![("%", Terrain(BRIDGE.piece()))])
    }

    #[test]
    fn it_is_crossed_straight() {
        legend().check(
            "bridges",
            "RDD",
            "
            o H % .   →   . . % o
            . . . .       . . . H",
        );
    }

    #[test]
    fn the_body_crosses_itself_on_it() {
        legend().check(
            "bridges",
            "RRDLUU",
            "
            . . . . . . . .   →   . . . . . . H .
            o o o o o H % .       . . . . . . o o
            . . . . . . . .       . . . . . . o o",
        );
    }

    #[test]
    fn every_second_apple_adds_one() {
        let mut game = game_with("bridges");
        feed(&mut game, 7);
        assert_eq!(places_of(&game, &BRIDGE).len(), 3);
    }
}
