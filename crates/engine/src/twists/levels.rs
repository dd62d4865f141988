//! The game speeds up every few apples. Players call each speed a level, but it is no drawn board.

use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{BannerKind, Board, Event, Gauge, Impact, Twist};

pub static TWIST: Twist = Twist { impact: Impact::Light, ..Twist::new("levels", &Levels) };

pub(crate) static SPED_UP: Event = Event::with_banner(BannerKind::Milestone, "sped_up");

const APPLES_PER_SPEED_UP: u32 = 5;
const WHOLE: u32 = 1_000_000;
/// This counter is the share of the first step time that has been taken off, out of [`WHOLE`].
const SAVED: &str = "time saved";

struct Levels;

impl Hooks for Levels {
    fn after_step(&self, context: &mut HookContext) {
        if context.just_ate_every(APPLES_PER_SPEED_UP) {
            let share = WHOLE - context.board.counter(SAVED);
            context.board.set_counter(SAVED, WHOLE - (share * 95 / 100).max(WHOLE / 2));
            context.report(&SPED_UP);
        }
    }

    fn step_millis(&self, board: &Board, millis: u32) -> u32 {
        (millis * (WHOLE - board.counter(SAVED)) + WHOLE / 2) / WHOLE
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        Some(Gauge {
            id: "levels",
            value: 1 + board.apples_eaten() / APPLES_PER_SPEED_UP,
            filled: board.apples_eaten() % APPLES_PER_SPEED_UP,
            total: APPLES_PER_SPEED_UP,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, feed, game_with};

    #[test]
    fn the_fifth_apple_brings_the_first_speed_up() {
        let game = check(
            "levels",
            "RRRRR",
            "
            H A A A A A .   →   o o o o o H .",
        );
        assert_eq!(game.last_step().highlight(), Some(&super::SPED_UP));
        assert_eq!(game.gauges().next().unwrap().value, 2);
    }

    #[test]
    fn each_speed_up_takes_five_percent_off_down_to_half() {
        let mut game = game_with("levels");
        let millis = [4, 1, 5, 55, 5, 20].map(|apples| {
            feed(&mut game, apples);
            game.step_millis().unwrap()
        });
        assert_eq!(millis, [150, 143, 135, 77, 75, 75]);
    }
}
