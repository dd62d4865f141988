use crate::context::HookContext;
use crate::fairness::Reachability;
use crate::hooks::Hooks;
use crate::{Apple, BannerKind, Direction, Event, Game, Interest, Kind, Twist};

pub static TWIST: Twist = Twist { is_solo_only: true, ..Twist::new("poison", &Poison) };

pub static BAD_APPLE: Kind = Kind { interest: Interest::Avoided, ..Kind::new("bad_apple") };

pub static DAZE: Kind = Kind::new("daze");

pub(crate) static POISONED: Event = Event::with_banner(BannerKind::Mishap, "poisoned");

const STAGGERING_STEPS: u32 = 6;
/// A direction counts as safe only if the snake can survive this many steps after the stagger.
const RECOVERY_STEPS: u32 = 3;
const STAGGER: &str = "stagger";

struct Poison;

impl Hooks for Poison {
    fn after_moving(&self, context: &mut HookContext) {
        while context.pick_up(&BAD_APPLE).is_some() {
            context.board.set_counter(STAGGER, STAGGERING_STEPS);
            context.report(&POISONED);
        }
    }

    fn after_placing(&self, context: &mut HookContext, apple: &Apple) {
        let board = &context.board;
        let fits = |cell| !board.is_near_head(cell);
        if let Some(cell) = context.random_cell("poison", apple.number, &fits) {
            context.board.set_item(cell, Some(BAD_APPLE.piece().owned_by(apple.number)));
        }
    }

    fn before_next_step(&self, context: &mut HookContext) {
        let left = context.board.counter(STAGGER);
        context.board.snakes_mut().iter_mut().for_each(|snake| snake.set_ornament(&DAZE, left > 0));
        if left > 0 {
            if let Some(direction) = stagger_direction(context, left) {
                context.board.force_direction(0, direction);
            }
            context.board.set_counter(STAGGER, left - 1);
        }
    }
}

/// A random direction from those that keep the snake alive for longest.
fn stagger_direction(context: &HookContext, steps_left: u32) -> Option<Direction> {
    let board = &context.board;
    let mut directions: Vec<Direction> =
        Direction::ALL.into_iter().filter(|&direction| board.is_safe(direction)).collect();
    // A simulated stagger does not look ahead, or each simulation would start another.
    if !context.is_simulated() {
        let mut unpoisoned = Game::simulate(board);
        unpoisoned.context.board.set_counter(STAGGER, 0);
        prefer(&mut directions, &|direction| {
            let mut future = unpoisoned.clone();
            future.step(Some(direction));
            future.can_survive(steps_left + RECOVERY_STEPS)
        });
        let reach = Reachability::of(board);
        prefer(&mut directions, &|direction| {
            board.destination(direction).is_some_and(|to| reach.can_enter(to, direction))
        });
    }
    (!directions.is_empty())
        .then(|| context.random_stream("stagger", board.steps()).pick(&directions))
}

/// Keeps only the good directions, if there are any.
fn prefer(directions: &mut Vec<Direction>, is_good: &dyn Fn(Direction) -> bool) {
    let good: Vec<Direction> =
        directions.iter().copied().filter(|&direction| is_good(direction)).collect();
    if !good.is_empty() {
        *directions = good;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;
    use crate::testing::legends::poison as legend;
    use crate::testing::{cells_with, feed, game_with, play};

    #[test]
    fn it_scores_nothing_and_takes_the_steering_for_six_steps() {
        let mut game = legend().check(
            "poison",
            "RUUUUUU",
            "
            o H ? . . . . . . . . . . .   →   . . . . . . . o H . . . . .",
        );
        assert_eq!((game.score(), game.board().is_forced()), (1, false));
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
            game.context.seed = Some(seed);
            play(&mut game, "R......");
            assert!(game.can_survive(4), "seed {seed}");
            heads.push(game.board().head());
        }
        assert!(heads.iter().any(|head| *head != heads[0]));
    }

    #[test]
    fn the_twin_leaves_with_its_apple() {
        let mut game = game_with("poison");
        let first = cells_with(&game, &BAD_APPLE);
        feed(&mut game, 1);
        let second = cells_with(&game, &BAD_APPLE);
        assert_eq!((first.len(), second.len()), (1, 1));
        assert_ne!(first, second);
    }
}
