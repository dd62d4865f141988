//! The game of a date under `day=`.
//!
//! A date must give the same game in every release, so all of this is frozen, as is [`WEEK`].

use engine::{Mode, RandomStream, Rules, Size, Speed, Twists};

use super::date::Date;
use super::week::{Mix, WEEK, Weekday};

/// Light and dark take turns. There are eight, so each weekday comes to all of them.
const WORLDS: [&str; 8] =
    ["meadow", "volcano", "glacier", "castle", "dunes", "galaxy", "clouds", "marsh"];
/// These bits of a seed are its date's number, so a replay tells its date without a search.
const DATE_BITS: u64 = (1 << 22) - 1;
/// The score for gold is given for a board with this side.
const USUAL_SIDE: u64 = 15;

pub fn seed(date: Date) -> u64 {
    let random = RandomStream::new(0, "day seed", date.number()).next_u64();
    (random & !DATE_BITS) | u64::from(date.number())
}

/// The date with this seed, up to `latest`.
pub fn date_of(wanted: u64, latest: Date) -> Option<Date> {
    let date = Date::numbered((wanted & DATE_BITS) as u32);
    (date <= latest && seed(date) == wanted).then_some(date)
}

pub fn rules(date: Date) -> Rules {
    let (Mix { twists, maze, apples, .. }, side) = (mix(date), side(date));
    let mut setup = Mode::Classic.setup();
    setup.size = Size::new(side, side);
    setup.speed = Speed::Millis(weekday(date).millis);
    setup.apples = apples;
    setup.maze = maze;
    setup.twists = Twists::named(twists.split(' ')).expect("a mix names only twists");
    Rules::new(setup).expect("every mix can be played")
}

/// The mix's own figure, scaled by the board's side, to the nearest five.
pub fn gold(date: Date) -> u64 {
    let tenths = 10 * u64::from(mix(date).gold) * u64::from(side(date)) / USUAL_SIDE;
    (tenths + 25) / 50 * 5
}

pub fn world(date: Date) -> &'static str {
    WORLDS[date.number() as usize % WORLDS.len()]
}

fn weekday(date: Date) -> &'static Weekday {
    &WEEK[date.weekday() as usize]
}

/// A weekday's mixes take turns, so none comes back before all the others have been played.
fn mix(date: Date) -> Mix {
    let mixes = weekday(date).mixes;
    mixes[date.number() as usize / WEEK.len() % mixes.len()]
}

fn side(date: Date) -> u8 {
    RandomStream::new(0, "day side", date.number()).pick(&weekday(date).sides)
}
