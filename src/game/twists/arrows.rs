use super::prelude::*;

pub static TWIST: Twist = Twist {
    demo: (976, "RUULDDDDDLLLLLUUUURRRRRRRDDDRRUUUULLLLDDDDRRRDRUULLLUU"),
    ..Twist::new(
        "arrows",
        "Each turn leaves an arrow, which steers you when you come back to it.",
        &Arrows,
    )
};

pub static ARROW: Kind = Kind {
    class: "arrow",
    name: "arrow",
    exit: Exit::Facing,
    art: &[fill(Paint::Bonus, "M0-8 7 0H2.5V7h-5V0H-7z")],
    shape: &[
        solid(Paint::Bonus, [0, 3, 18], [8, 4, 22], 2),
        solid(Paint::Bonus, [0, 3, -6], [34, 4, 6], 2),
        solid(Paint::Bonus, [0, 3, -17], [24, 4, 6], 2),
        solid(Paint::Bonus, [0, 3, -28], [14, 4, 6], 2),
        solid(Paint::Bonus, [0, 3, -38], [5, 4, 6], 2),
    ],
    ..Kind::PLAIN
};

struct Arrows;

impl Hooks for Arrows {
    fn after_moving(&self, state: &mut State) {
        let board = &mut state.board;
        for which in 0..board.snakes().len() {
            let Segment { cell, entered, exited, .. } = board.snakes()[which].left;
            if board.terrain().has(cell, &ARROW) {
                board.set_terrain(cell, None);
            } else if entered != exited && board.pieces_at(cell).next().is_none() {
                board.set_terrain(cell, Some(ARROW.piece().facing(exited)));
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph::Terrain, Legend};

    pub fn legend() -> Legend {
        let arrows = Direction::ALL.map(|way| Terrain(ARROW.piece().facing(way)));
        Legend(["^", ">", "v", "<"].into_iter().zip(arrows).collect())
    }

    #[test]
    fn each_turn_leaves_one() {
        legend().check(
            "arrows",
            "RDRR",
            "
            o H . . .   →   . . v . .
            . . . . .       . . > o H",
        );
    }

    #[test]
    fn it_overrules_the_player_and_is_then_gone() {
        legend().check(
            "arrows",
            "RU.",
            "
            . . . .   →   . . . .
            o H v .       . . . .
            . . . .       . . o .
            . . . .       . . H .",
        );
    }

    #[test]
    fn met_head_on_it_is_only_wiped() {
        legend().check("arrows", "RRR", "o H < . .   →   . . . o H");
    }

    #[test]
    fn it_is_spoken_of_ahead_and_underfoot() {
        let mut game = legend().pictured("arrows", "o H v .\n. . . .");
        assert!(words::situation(&game, Direction::Right).contains("arrow down in 1."));
        game.step(None);
        let heard = words::situation(&game, game.board().heading());
        assert_eq!(heard, "Facing down, wall in 2. No steering.");
    }
}
