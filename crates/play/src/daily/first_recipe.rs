//! The game of a date under `daily=`.
//!
//! A date must give the same game in every release, so these lists and the order of the draws are
//! frozen.

use engine::{Maze, Mode, RandomStream, Rules, Size, Speed, Twist};

use super::date::Date;

const SIDES: [u8; 5] = [12, 15, 15, 18, 20];
const MILLIS: [u16; 4] = [120, 135, 150, 170];
const APPLES: [u8; 5] = [1, 1, 1, 2, 3];
const MAZES: [Maze; 8] = {
    use Maze::{Box, Mill, None, Rails, Rooms, Tunnel};
    [None, None, None, Box, Tunnel, Mill, Rails, Rooms]
};
const TWISTS: [&str; 8] = ["wrap", "big", "flying", "levels", "bonus", "blocks", "portal", "twin"];

/// What each of those twists does to a good player's score, in percent.
const EASE_OF_TWISTS: [u64; TWISTS.len()] = [120, 160, 75, 85, 140, 65, 90, 75];
const EASE_OF_A_MAZE: u64 = 75;
const EASE_OF_ANOTHER_APPLE: u64 = 10;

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

/// The date with this seed, up to `latest`.
pub fn date_of(wanted: u64, latest: Date) -> Option<Date> {
    std::iter::successors(Some(latest), |date| date.previous()).find(|&date| seed(date) == wanted)
}

/// Three times the board's side, times the ease of each rule, to the nearest five.
pub fn gold(date: Date) -> u64 {
    let rules = rules(date);
    let is_on = |name| Twist::named(name).is_some_and(|twist| rules.twists.contains(twist));
    let of_twists = TWISTS.into_iter().zip(EASE_OF_TWISTS).filter(|(name, _)| is_on(name));
    let of_the_rest = [
        50 + u64::from(rules.speed.millis().unwrap_or(150)) / 3,
        100 + EASE_OF_ANOTHER_APPLE * u64::from(rules.apples - 1),
        if rules.maze == Maze::None { 100 } else { EASE_OF_A_MAZE },
    ];
    let eases = of_twists.map(|(_, ease)| ease).chain(of_the_rest);
    let hundredths = eases.fold(300 * u64::from(rules.size.cols), |score, ease| score * ease / 100);
    (hundredths + 250) / 500 * 5
}
