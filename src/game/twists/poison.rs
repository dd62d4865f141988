use super::prelude::*;
use crate::game::fairness::Reach;

pub static TWIST: Twist = Twist {
    solo_only: Some("a match is to be won by steering, which poison takes away."),
    demo: (522, "ULLLUUURDDDLLDDDLUUURDRRRRDRRDRUUULLLLDDLLDDRRRRRUUUUU"),
    ..Twist::new(
        "poison",
        "Each apple has a bad twin. Eat that, and you stagger out of control.",
        &Poison,
    )
};

pub static BAD_APPLE: Kind = Kind {
    class: "poison",
    name: "poison",
    interest: Interest::Shunned,
    art: &[
        fill(Paint::Portal, "M0-6C6-10 11-3 8 3L5 5v4H-5V5L-8 3C-11-3-6-10 0-6z"),
        line(Paint::Portal, 2, "M0-6 2-10"),
        line(Paint::Board, 1, "M-2 6v3M2 6v3"),
        line(Paint::Board, 5, "M-3.5 0h0M3.5 0h0"),
    ],
    shape: &[
        ball(Paint::Portal, [0, 46, 0], 38),
        solid(Paint::Portal, [0, 12, 10], [22, 13, 24], 6),
        ball(Paint::Eye, [-15, 60, 24], 12),
        ball(Paint::Eye, [15, 60, 24], 12),
        solid(Paint::Block, [0, 88, 0], [4, 12, 4], 4),
    ],
    ..Kind::PLAIN
};

static DAZE: Kind = Kind {
    name: "staggering",
    art: &[line(
        Paint::Portal,
        2,
        "M0 0a2 2 0 0 1 4 0A5 5 0 0 1-6 0 8 8 0 0 1 10 0 12 12 0 0 1-14 0",
    )],
    shape: &[
        ball(Paint::Portal, [-34, 100, 0], 11),
        ball(Paint::Portal, [20, 108, -28], 11),
        ball(Paint::Portal, [20, 116, 28], 11),
    ],
    ..Kind::PLAIN
};

static POISONED: Event = Event::cheered(Fanfare::Mishap, "Poisoned!");

const STAGGERING_STEPS: u32 = 6;
/// How many steps after the stagger a way must still have open, to count as no crash.
const RECOVERY_STEPS: u32 = 3;
const STAGGER: &str = "stagger";

struct Poison;

impl Hooks for Poison {
    fn after_moving(&self, state: &mut State) {
        while state.pick_up(&BAD_APPLE).is_some() {
            state.board.set_counter(STAGGER, STAGGERING_STEPS);
            state.report(&POISONED);
        }
    }

    fn after_placing(&self, state: &mut State, apple: &Apple) {
        let board = &state.board;
        let fits = |cell| board.is_bare(cell) && !board.is_near_head(cell);
        if let Some(cell) = state.draw_cell("poison", apple.number, &fits) {
            state.board.set_item(cell, Some(BAD_APPLE.piece().owned_by(apple.number)));
        }
    }

    fn before_next_step(&self, state: &mut State) {
        let left = state.board.counter(STAGGER);
        state.board.snakes_mut().iter_mut().for_each(|snake| snake.wear(&DAZE, left > 0));
        if left > 0 {
            if let Some(way) = lurch(state, left) {
                state.board.hold(0, way);
            }
            state.board.set_counter(STAGGER, left - 1);
        }
    }
}

/// A way drawn from those that keep the snake alive for longest.
fn lurch(state: &State, steps_left: u32) -> Option<Direction> {
    let board = &state.board;
    let mut ways: Vec<Direction> =
        Direction::ALL.into_iter().filter(|&way| board.is_safe(way)).collect();
    // An imagined stagger looks no further, or each look ahead would start another.
    if !state.is_imagined() {
        let mut sober = Game::imagine(board);
        sober.state.board.set_counter(STAGGER, 0);
        prefer(&mut ways, &|way| {
            let mut future = sober.clone();
            future.step(Some(way));
            future.can_last(steps_left + RECOVERY_STEPS)
        });
        let reach = Reach::of(board);
        prefer(&mut ways, &|way| board.destination(way).is_some_and(|to| reach.can_enter(to, way)));
    }
    (!ways.is_empty()).then(|| state.dice("stagger", board.steps()).pick(&ways))
}

/// Keeps only the good ways, if there are any.
fn prefer(ways: &mut Vec<Direction>, is_good: &dyn Fn(Direction) -> bool) {
    let good: Vec<Direction> = ways.iter().copied().filter(|&way| is_good(way)).collect();
    if !good.is_empty() {
        *ways = good;
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, feed, game_with, places_of, play};

    pub fn legend() -> Legend {
        Legend(vec![("?", Glyph::Item(BAD_APPLE.piece()))])
    }

    #[test]
    fn it_scores_nothing_and_takes_the_steering_for_six_steps() {
        let mut game = legend().check(
            "poison",
            "RUUUUUU",
            "
            o H ? . . . . . . . . . . .   →   . . . . . . . o H . . . . .",
        );
        assert_eq!((game.score(), game.board().is_held()), (1, false));
        play(&mut game, "U");
        assert_eq!(game.outcome(), Some(Outcome::HitWall));
    }

    #[test]
    fn a_stagger_is_random_but_keeps_out_of_walls_and_dead_ends() {
        let mut heads = Vec::new();
        for seed in 0..40 {
            let picture = "
                . . . # . # . .
                . . . # . # . .
                o o o H ? . . .
                . . . . . . . .";
            let mut game = legend().pictured("poison", picture);
            game.state.seed = Some(seed);
            play(&mut game, "R......");
            assert!(game.can_last(4), "seed {seed}");
            heads.push(game.board().head());
        }
        assert!(heads.iter().any(|head| *head != heads[0]));
    }

    #[test]
    fn the_twin_leaves_with_its_apple() {
        let mut game = game_with("poison");
        let first = places_of(&game, &BAD_APPLE);
        feed(&mut game, 1);
        let second = places_of(&game, &BAD_APPLE);
        assert_eq!((first.len(), second.len()), (1, 1));
        assert_ne!(first, second);
    }
}
