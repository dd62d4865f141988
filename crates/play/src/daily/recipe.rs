//! The game of a date.
//!
//! A date must give the same game in every release, so these lists and the order of the draws are
//! frozen. New ingredients need a second recipe under a link parameter of its own.

use engine::{Maze, Mode, RandomStream, Rules, Size, Speed, Twist};

use super::date::Date;

const SIDES: [u8; 5] = [12, 15, 15, 18, 20];
const MILLIS: [u16; 4] = [120, 135, 150, 170];
const APPLES: [u8; 5] = [1, 1, 1, 2, 3];
const MAZES: [Maze; 8] = {
    use Maze::{Box, Mill, None, Rails, Rooms, Tunnel};
    [None, None, None, Box, Tunnel, Mill, Rails, Rooms]
};
pub(super) const TWISTS: [&str; 8] =
    ["wrap", "big", "flying", "levels", "bonus", "blocks", "portal", "twin"];

/// The games are numbered from the first of January 2026. Earlier dates have one, but no number.
pub fn number(date: Date) -> Option<u32> {
    const DAY_BEFORE_THE_FIRST: u32 = 20_453;
    date.number().checked_sub(DAY_BEFORE_THE_FIRST).filter(|&number| number > 0)
}

pub fn seed(date: Date) -> u64 {
    RandomStream::new(0, "daily seed", date.number()).next_u64()
}

pub fn rules(date: Date) -> Rules {
    let mut random = RandomStream::new(0, "daily rules", date.number());
    loop {
        let mut setup = Mode::Classic.setup();
        let side = random.pick(&SIDES);
        setup.size = Size::new(side, side);
        setup.speed = Speed::Millis(random.pick(&MILLIS));
        setup.apples = random.pick(&APPLES);
        setup.maze = random.pick(&MAZES);
        for twist in
            [random.pick(&TWISTS), random.pick(&TWISTS)].into_iter().filter_map(Twist::named)
        {
            setup.twists = setup.twists.with(twist);
        }
        if let Ok(rules) = Rules::new(setup) {
            return rules;
        }
    }
}
