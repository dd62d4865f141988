use super::mirror;
use super::prelude::*;
use crate::game::fairness::is_in_the_open;

pub static TWIST: Twist = Twist {
    clashes: &[(&mirror::TWIST, "a gate would take one snake out of the mirror.")],
    demo: (148, "RRRDDLLLLUUUULURRDDDDDDRRUUUULDDDLLLUUURRUURRDDDRRUUUU"),
    ..Twist::new(
        "gates",
        "Every second apple adds a gate, which moves you into its other lane.",
        &Gates,
    )
};

/// One lane, with its post on the left. The other lane is on its right, and faces the other way.
pub static GATE: Kind = Kind {
    class: "gate",
    name: "gate",
    entry: Entry::Shunting,
    exit: Exit::Straight,
    epitaph: "You hit the post of a gate.",
    art: &[
        wash(Paint::Route, "M-10-10h20v20h-20z"),
        line(Paint::Route, 2, "M0-10Q0-4 10 0 0 4 0 10M-3-7 0-10 3-7M-3 7 0 10 3 7"),
        line(Paint::Steel, 4, "M-9-9V9"),
    ],
    shape: &[
        solid(Paint::Steel, [-48, 42, 0], [7, 44, 46], 5),
        solid(Paint::Route, [2, 92, 0], [52, 6, 9], 5),
        solid(Paint::Route, [0, 2, -38], [8, 3, 12], 3),
        solid(Paint::Route, [0, 2, 38], [8, 3, 12], 3),
        ball(Paint::Route, [24, 0, -17], 9),
        ball(Paint::Route, [24, 0, 17], 9),
        ball(Paint::Route, [50, 0, 0], 9),
    ],
    ..Kind::PLAIN
};

struct Gates;

impl Hooks for Gates {
    fn after_step(&self, state: &mut State) {
        if !state.just_ate_every(2) {
            return;
        }
        let number = state.board.apples_eaten();
        let facing = state.dice("gate axis", number).pick(&[Direction::Up, Direction::Right]);
        let lanes = |cell: Cell| [cell, cell.shifted(facing.clockwise().offset())];
        let fits = |cell| lanes(cell).into_iter().all(|lane| is_in_the_open(&state.board, lane));
        if let Some([first, second]) = state.draw_cell("gates", number, &fits).map(lanes) {
            state.board.set_terrain(first, Some(GATE.piece().facing(facing)));
            state.board.set_terrain(second, Some(GATE.piece().facing(facing.opposite())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Glyph::Terrain, Legend, feed, game_with, places_of};

    /// The upper and the lower lane of a gate that is crossed sideways.
    fn legend() -> Legend {
        let lane = |facing| Terrain(GATE.piece().facing(facing));
        Legend(vec![("T", lane(Direction::Right)), ("L", lane(Direction::Left))])
    }

    #[test]
    fn either_lane_leads_into_the_other_and_straight_on() {
        legend().check(
            "gates",
            "RU.",
            "
            o H T . .   →   . . T . .
            . . L . .       . . L o H",
        );
        legend().check(
            "gates",
            "L",
            "
            . . T . .   →   . . H . .
            . . L H o       . . L o .",
        );
    }

    #[test]
    fn its_posts_are_solid() {
        let game = legend().check(
            "gates",
            "D",
            "
            o H .   →   o X .
            . T .       . T .
            . L .       . L .",
        );
        assert_eq!(words::ending(&game), Some("You hit the post of a gate."));
    }

    #[test]
    fn every_second_apple_adds_two_lanes() {
        let mut game = game_with("gates");
        feed(&mut game, 5);
        assert_eq!(places_of(&game, &GATE).len(), 4);
    }
}
