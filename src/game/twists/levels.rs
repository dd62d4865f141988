use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    demo: (726, "DDDRUUUUUUULLLLDDDDDDRRRRRRRUUULLLLLLLLLURRRRRRRRDDDDD"),
    ..Twist::new("levels", "Every five apples is a level, and each level is faster.", &Levels)
};

static LEVELLED_UP: Event = Event::cheered(Fanfare::Milestone, "Level up!");

const APPLES_PER_LEVEL: u32 = 5;
const WHOLE: u32 = 1_000_000;
/// How much has been taken off the starting step, out of [`WHOLE`].
const SAVED: &str = "time saved";

struct Levels;

impl Hooks for Levels {
    fn after_step(&self, state: &mut State) {
        if state.just_ate_every(APPLES_PER_LEVEL) {
            let share = WHOLE - state.board.counter(SAVED);
            state.board.set_counter(SAVED, WHOLE - (share * 95 / 100).max(WHOLE / 2));
            state.report(&LEVELLED_UP);
        }
    }

    fn step_millis(&self, board: &Board, millis: u32) -> u32 {
        (millis * (WHOLE - board.counter(SAVED)) + WHOLE / 2) / WHOLE
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        Some(Gauge {
            label: "Level",
            value: 1 + board.apples_eaten() / APPLES_PER_LEVEL,
            filled: board.apples_eaten() % APPLES_PER_LEVEL,
            total: APPLES_PER_LEVEL,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{check, feed, game_with};

    #[test]
    fn the_fifth_apple_starts_level_two() {
        let game = check(
            "levels",
            "RRRRR",
            "
            H A A A A A .   →   o o o o o H .",
        );
        assert_eq!(game.last_step().highlight(), Some(&super::LEVELLED_UP));
        assert_eq!(game.gauges().next().unwrap().value, 2);
    }

    #[test]
    fn each_level_takes_five_percent_off_down_to_half() {
        let mut game = game_with("levels");
        let millis = [4, 1, 5, 55, 5, 20].map(|apples| {
            feed(&mut game, apples);
            game.step_millis().unwrap()
        });
        assert_eq!(millis, [150, 143, 135, 77, 75, 75]);
    }
}
