use super::prelude::*;
use crate::game::fairness::takes_obstacle;

pub static TWIST: Twist = Twist {
    demo: (844, "RRRUULLDDDDDLLLLUUURRRRRRDDLLLLLLLLURRUUUURRDDDDRRRRUU"),
    ..Twist::new(
        "mines",
        "Each apple lays a mine. Come near, and you have three steps to get clear.",
        &Mines,
    )
};

const FIELD: &str = "M-29-29h58v58h-58z";
const CORNERS: &str = "M-28-21v-7h7M21-28h7v7M28 21v7h-7M-21 28h-7v-7";
const HORNS: &str = "M-9 0H9M0-9V9M-6-6 6 6M6-6-6 6";
const SHELL: &str = "M0 0h0";

/// Shapes here are described at half size, so that the edge of the field is within their range.
const fn body(paint: Paint) -> [RoundedBox; 5] {
    [
        RoundedBox { radius: 6, ..flat(Finish::Ring, paint, 73) },
        ball(paint, [0, 15, 0], 16),
        solid(paint, [0, 15, 0], [24, 3, 3], 3),
        solid(paint, [0, 15, 0], [3, 3, 24], 3),
        solid(Paint::Danger, [0, 30, 0], [4, 8, 4], 4),
    ]
}

pub static MINE: Kind = Kind {
    class: "mine",
    name: "mine",
    entry: Entry::Solid,
    interest: Interest::Nearby,
    epitaph: "You hit a mine.",
    art: &[
        line(Paint::Block, 1, CORNERS),
        line(Paint::Steel, 2, HORNS),
        line(Paint::Steel, 13, SHELL),
        line(Paint::Danger, 5, SHELL),
    ],
    shape: &body(Paint::Block),
    scale: 2,
    ..Kind::PLAIN
};

/// Its value is the steps until it goes off.
pub static LIT: Kind = Kind {
    class: "mine lit",
    name: "lit mine",
    label: Label::Count(Paint::Flame),
    art: &[
        wash(Paint::Danger, FIELD),
        line(Paint::Danger, 1, FIELD),
        line(Paint::Danger, 2, HORNS),
        line(Paint::Danger, 15, SHELL),
    ],
    shape: &body(Paint::Danger),
    ..MINE
};

/// A lit mine that goes off on the next step.
pub static BURSTING: Kind = Kind {
    entry: Entry::Bursting,
    epitaph: "A mine blew up beside you.",
    art: &[
        wash(Paint::Danger, FIELD),
        wash(Paint::Danger, FIELD),
        line(Paint::Danger, 3, FIELD),
        line(Paint::Danger, 2, HORNS),
        line(Paint::Danger, 15, SHELL),
    ],
    ..LIT
};

/// What is left for one step, which does no harm.
pub static FLASH: Kind = Kind {
    class: "flash",
    art: &[
        fill(
            Paint::Flame,
            "M0-28 6-12 22-22 13-5 29 0 13 6 22 22 5 13 0 28-6 13-22 22-13 5-29 0-13-6-22-22-5-13z",
        ),
        line(Paint::Bonus, 16, SHELL),
    ],
    shape: &[glass(Paint::Flame, [0, 10, 0], [66; 3], 66), ball(Paint::Bonus, [0, 10, 0], 26)],
    scale: 2,
    ..Kind::PLAIN
};

static FUSE_LIT: Event = Event::told("A fuse is lit.");
static WENT_OFF: Event = Event::told("A mine went off.");

const FUSE: u8 = 3;

struct Mines;

impl Hooks for Mines {
    fn after_eating(&self, state: &mut State, _: usize, _: &Apple) {
        let fits = |cell| takes_obstacle(&state.board, cell);
        if let Some(cell) = state.draw_cell("mines", state.board.apples_eaten(), &fits) {
            state.board.set_item(cell, Some(MINE.piece()));
        }
    }

    fn after_step(&self, state: &mut State) {
        let is_mine = |item: &Piece| [&MINE, &LIT, &BURSTING, &FLASH].contains(&item.kind);
        for (cell, mine) in state.board.items().such_that(&is_mine) {
            let is_near = |snake: &Snake| snake.head().cell.is_within(1, cell);
            let next = match mine.value {
                _ if mine.is(&FLASH) => None,
                0 if !state.board.snakes().iter().any(is_near) => continue,
                0 => {
                    state.report(&FUSE_LIT);
                    Some(LIT.piece().valued(FUSE))
                }
                1 => {
                    state.report(&WENT_OFF);
                    Some(FLASH.piece())
                }
                2 => Some(BURSTING.piece().valued(1)),
                left => Some(mine.valued(left - 1)),
            };
            state.board.set_item(cell, next);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph::Item, Legend, feed, game_with, places_of, play};

    pub fn legend() -> Legend {
        Legend(vec![
            ("M", Item(MINE.piece())),
            ("3", Item(LIT.piece().valued(3))),
            ("1", Item(BURSTING.piece().valued(1))),
            ("!", Item(FLASH.piece())),
        ])
    }

    #[test]
    fn a_head_in_the_field_lights_the_fuse() {
        legend().check(
            "mines",
            "R",
            "
            H . . . . .   →   . H . . . .
            . . M . . M       . . 3 . . M",
        );
    }

    #[test]
    fn going_straight_past_is_just_quick_enough_and_the_body_is_not_hurt() {
        let mut game = legend().check(
            "mines",
            "RRRR",
            "
            o o H . . . . .   →   . . . . o o H .
            . . . . M . . .       . . . . ! . . .",
        );
        play(&mut game, "R");
        assert_eq!(game.board().items().all(), []);
    }

    #[test]
    fn a_head_that_is_still_inside_is_blown_up() {
        let game = legend().check(
            "mines",
            "RRRD",
            "
            H . . . .   →   . . . X .
            . . M . .       . . 1 . .",
        );
        assert_eq!(words::ending(&game), Some("A mine blew up beside you."));
    }

    #[test]
    fn an_apple_lays_one_away_from_the_head() {
        let mut game = game_with("mines");
        feed(&mut game, 1);
        let [mine] = places_of(&game, &MINE)[..] else { panic!("not one mine") };
        assert!(game.board().distance(game.board().head(), mine) > 3);
    }
}
