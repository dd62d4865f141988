//! How each setting's value is read and written.

use crate::game::level::{Goal, Player, Start};
use crate::game::{Direction, Setup, Speed, Twist, Twists};

/// Takes a value's [`words`]. An error says what it accepts.
pub(super) type Parser<T> = fn(&[&str]) -> Result<T, String>;

/// In small letters, without the spaces and commas between them.
pub(super) fn words(value: &str) -> Vec<String> {
    let words = value.split(|letter: char| letter.is_whitespace() || letter == ',');
    words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect()
}

pub(super) fn read_goal(words: &[&str]) -> Result<Goal, String> {
    let goal = match words {
        ["eat", count] => count.parse().ok().map(Goal::Apples),
        ["exit"] => Some(Goal::Exit(0)),
        ["exit", "after", count] => count.parse().ok().map(Goal::Exit),
        ["last", count] => count.parse().ok().map(Goal::Steps),
        ["rivals"] => Some(Goal::Rivals),
        _ => None,
    };
    goal.ok_or_else(|| "“eat 5”, “exit”, “exit after 5”, “last 300” or “rivals”".into())
}

pub(super) fn write_goal(goal: Goal) -> String {
    match goal {
        Goal::Apples(count) => format!("eat {count}"),
        Goal::Exit(0) => "exit".into(),
        Goal::Exit(count) => format!("exit after {count}"),
        Goal::Steps(count) => format!("last {count}"),
        Goal::Rivals => "rivals".into(),
    }
}

pub(super) fn read_speed(words: &[&str]) -> Result<Speed, String> {
    let speed = if let [word] = words { Speed::parse(word) } else { None };
    speed.ok_or_else(|| {
        format!("30 to 1000 (ms a step), {}", Speed::NAMED.map(|(name, _)| name).join(", "))
    })
}

pub(super) fn write_speed(speed: Speed) -> String {
    speed.name().map_or_else(|| speed.millis().unwrap_or(0).to_string(), String::from)
}

pub(super) fn read_twists(words: &[&str]) -> Result<Twists, String> {
    let names = if words == ["none"] { &[] } else { words };
    let twists = Twists::named(names.iter().copied());
    twists.ok_or_else(|| format!("none, or a list from {}", listed(Twist::all())))
}

pub(super) fn write_twists(twists: Twists) -> String {
    if twists == Twists::NONE { "none".into() } else { listed(twists.iter()) }
}

pub(super) fn read_apples(words: &[&str]) -> Result<u8, String> {
    number(words).filter(|apples| apples <= Setup::APPLES.end()).ok_or_else(|| "0 to 10".into())
}

pub(super) fn read_seed(words: &[&str]) -> Result<u64, String> {
    number(words).ok_or_else(|| format!("a whole number from 0 to {}", u64::MAX))
}

pub(super) fn read_snake(words: &[&str]) -> Result<(Player, Direction, u8), String> {
    let read = || {
        let &[player, heading, length] = words else { return None };
        Some((
            Player::ALL.into_iter().find(|known| known.name() == player)?,
            Direction::ALL.into_iter().find(|way| way.name() == heading)?,
            length.parse().ok().filter(|&length| length > 0)?,
        ))
    };
    read().ok_or_else(|| {
        let players = Player::ALL.map(Player::name).join(", ");
        format!("a player ({players}), a direction and a length, such as “person right 3”")
    })
}

pub(super) fn write_snake(start: &Start) -> String {
    format!("{} {} {}", start.player.name(), start.heading.name(), start.length)
}

fn number<T: std::str::FromStr>(words: &[&str]) -> Option<T> {
    if let [word] = words { word.parse().ok() } else { None }
}

fn listed(twists: impl Iterator<Item = &'static Twist>) -> String {
    twists.map(Twist::name).collect::<Vec<_>>().join(", ")
}
