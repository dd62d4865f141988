use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    opens_ways: true,
    demo: (442, "UUULLLLLDDDDDDRRRRRRULUUUUURDDDLLDDRUUUUURRULLDDDDDDLL"),
    ..Twist::new(
        "fire",
        "Every fourth apple is a chilli. Burn through blocks, and through yourself.",
        &Fire,
    )
};

pub static CHILLI: Kind = Kind {
    class: "chilli",
    name: "chilli",
    hides_apple: true,
    art: &[
        fill(Paint::Flame, "M2-6C9-7 10 0 6 5 3 9-4 10-10 7-3 6 0 2 0-2q0-3 2-4z"),
        line(Paint::Snake, 3, "M1-5 7-4M4-5q0-4 4-4"),
    ],
    shape: &[
        ball(Paint::Flame, [18, 50, -14], 27),
        ball(Paint::Flame, [6, 34, 6], 23),
        ball(Paint::Flame, [-12, 22, 20], 17),
        ball(Paint::Flame, [-31, 16, 25], 11),
        solid(Paint::Snake, [24, 82, -20], [6, 14, 6], 5),
    ],
    ..Kind::PLAIN
};

static FLAME: Kind = Kind {
    name: "breathing fire",
    art: &[
        fill(Paint::Flame, "M0-8C-10-12-10-20-8-27l4 5 4-10 4 10 4-5C10-20 10-12 0-8z"),
        fill(Paint::Bonus, "M0-9C-5-12-4-17 0-22 4-17 5-12 0-9z"),
    ],
    shape: &[
        ball(Paint::Bonus, [0, 30, -64], 16),
        ball(Paint::Flame, [0, 34, -92], 24),
        glass(Paint::Flame, [0, 38, -112], [38; 3], 38),
    ],
    ..Kind::PLAIN
};

/// Warns that the fire is about to go out.
static EMBERS: Kind = Kind {
    name: "fire going out",
    art: &[line(Paint::Flame, 4, "M-5-15h0M5-16h0M0-21h0")],
    shape: &[ball(Paint::Flame, [-14, 34, -68], 9), ball(Paint::Flame, [12, 44, -84], 9)],
    ..Kind::PLAIN
};

static KINDLED: Event = Event::cheered(Fanfare::Prize, "Fire!");
static BURNT: Event = Event::told("Burnt through.");
static CUT: Event = Event::told("Your tail is burnt off.");

const APPLES_PER_CHILLI: u32 = 4;
const BURNING_STEPS: u32 = 20;
const WARNING_STEPS: u32 = 5;

struct Fire;

impl Hooks for Fire {
    /// Only a snake that breathes fire can have come to anything solid.
    fn after_moving(&self, state: &mut State) {
        for which in 0..state.board.snakes().len() {
            let cell = state.board.snakes()[which].head().cell;
            if state.board.terrain().get(cell).is_some_and(Piece::is_solid) {
                state.board.set_terrain(cell, None);
                state.report(&BURNT);
            }
            if state.board.square(cell).is_contested() && !state.board.is_crossing(cell) {
                cut_bodies_at(state, cell);
            }
        }
    }

    fn after_eating(&self, state: &mut State, eater: usize, apple: &Apple) {
        if apple.mark(&CHILLI).is_some() {
            let seat = state.board.snakes()[eater].seat;
            for snake in state.board.snakes_mut().iter_mut().filter(|snake| snake.seat == seat) {
                snake.immunity = BURNING_STEPS;
            }
            state.report(&KINDLED);
        }
    }

    fn shape_apple(&self, state: &State, apple: &mut Apple) {
        let serving = apple.number / state.board.laws().serving as u32;
        if (serving + 1).is_multiple_of(APPLES_PER_CHILLI) {
            apple.add_mark(CHILLI.piece());
        }
    }

    fn after_step(&self, state: &mut State) {
        for snake in state.board.snakes_mut() {
            snake.wear(&FLAME, snake.immunity > WARNING_STEPS);
            snake.wear(&EMBERS, (1..=WARNING_STEPS).contains(&snake.immunity));
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let longest = board.snakes().iter().map(|snake| snake.immunity).max()?;
        Gauge::countdown("Fire", longest, BURNING_STEPS)
    }
}

fn cut_bodies_at(state: &mut State, cell: Cell) {
    for which in 0..state.board.snakes().len() {
        let is_hit = |segment: Segment| segment.cell == cell && state.board.is_solid(segment);
        let behind_head = state.board.snakes()[which].segments().skip(1).position(is_hit);
        if let Some(place) = behind_head {
            state.board.cut(which, place + 1);
            state.report(&CUT);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, feed, game_with, play};

    pub fn legend() -> Legend {
        Legend(vec![("C", Glyph::Apple(CHILLI.piece(), None))])
    }

    #[test]
    fn a_block_is_burnt_away_but_the_edge_still_kills() {
        let game = legend().check("fire", "RRRRRR", "H C # # . .   →   . . . . o X");
        assert_eq!(game.outcome(), Some(Outcome::HitWall));
    }

    #[test]
    fn a_body_is_cut_where_it_is_hit_and_the_score_stays() {
        let game = legend().check(
            "fire",
            "LU",
            "
            o o o o o   →   . . . H o
            . . . C H       . . . o o",
        );
        assert_eq!((game.score(), game.outcome()), (2, None));
    }

    #[test]
    fn it_burns_for_twenty_steps() {
        for (steps, outcome) in [(19, None), (20, Some(Outcome::HitBlock))] {
            let mut game = legend().pictured("fire", &format!("H C {}#", ". ".repeat(steps)));
            play(&mut game, &"R".repeat(steps + 2));
            assert_eq!(game.outcome(), outcome);
        }
    }

    #[test]
    fn every_fourth_apple_is_a_chilli() {
        let mut game = game_with("fire");
        let is_chilli = |_: &u32| {
            let is_chilli = game.board().apples()[0].mark(&CHILLI).is_some();
            feed(&mut game, 1);
            is_chilli
        };
        assert_eq!((1..=9).filter(is_chilli).collect::<Vec<_>>(), [4, 8]);
    }
}
