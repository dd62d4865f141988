//! How each setting's value is read and written.

use super::error::ValueType;
use crate::level::{Goal, Player, Start};
use crate::{Direction, Setup, Speed, Twist, Twists};

/// Takes a value's [`words`]. An error says what it accepts.
pub(super) type Parser<T> = fn(&[&str]) -> Result<T, ValueType>;

/// The words of `value` in lower case, without the spaces and commas between them.
pub(super) fn words(value: &str) -> Vec<String> {
    let words = value.split(|letter: char| letter.is_whitespace() || letter == ',');
    words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect()
}

pub(super) fn read_goal(words: &[&str]) -> Result<Goal, ValueType> {
    let goal = match words {
        ["eat", count] => count.parse().ok().map(Goal::Apples),
        ["exit"] => Some(Goal::Exit(0)),
        ["exit", "after", count] => count.parse().ok().map(Goal::Exit),
        ["last", count] => count.parse().ok().map(Goal::Steps),
        ["rivals"] => Some(Goal::Rivals),
        _ => None,
    };
    goal.ok_or(ValueType::Goal)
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

pub(super) fn read_speed(words: &[&str]) -> Result<Speed, ValueType> {
    let speed = if let [word] = words { Speed::parse(word) } else { None };
    speed.ok_or(ValueType::Speed)
}

pub(super) fn write_speed(speed: Speed) -> String {
    speed.name().map_or_else(|| speed.millis().unwrap_or(0).to_string(), String::from)
}

pub(super) fn read_twists(words: &[&str]) -> Result<Twists, ValueType> {
    let names = if words == ["none"] { &[] } else { words };
    let twists = Twists::named(names.iter().copied());
    twists.ok_or(ValueType::Twists)
}

pub(super) fn write_twists(twists: Twists) -> String {
    let names = Vec::from_iter(twists.iter().map(Twist::name));
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

pub(super) fn read_apples(words: &[&str]) -> Result<u8, ValueType> {
    number(words).filter(|apples| apples <= Setup::APPLES.end()).ok_or(ValueType::Apples)
}

pub(super) fn read_seed(words: &[&str]) -> Result<u64, ValueType> {
    number(words).ok_or(ValueType::Seed)
}

pub(super) fn read_snake(words: &[&str]) -> Result<(Player, Direction, u8), ValueType> {
    let read = || {
        let &[player, heading, length] = words else { return None };
        Some((
            Player::ALL.into_iter().find(|known| known.name() == player)?,
            Direction::ALL.into_iter().find(|direction| direction.name() == heading)?,
            length.parse().ok().filter(|&length| length > 0)?,
        ))
    };
    read().ok_or(ValueType::Snake)
}

pub(super) fn write_snake(start: &Start) -> String {
    format!("{} {} {}", start.player.name(), start.heading.name(), start.length)
}

fn number<T: std::str::FromStr>(words: &[&str]) -> Option<T> {
    if let [word] = words { word.parse().ok() } else { None }
}
