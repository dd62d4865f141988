//! Names and descriptions that more than one component shows.

use crate::game::{Direction, Maze, Rules};
use crate::play::input::Action;
use crate::play::{Choice, Seeding};

pub fn capitalised(name: &str) -> String {
    let mut name = name.to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}

pub fn title(choice: Choice) -> String {
    match choice.date() {
        Some(date) => format!("Daily {date}"),
        None => capitalised(choice.rules.mode.name()),
    }
}

/// Such as "20×20 · 100 ms · 3 apples · mill maze · wrap".
pub fn rules(rules: Rules) -> String {
    let mut text = format!("{}×{} · ", rules.size.cols, rules.size.rows);
    text += &rules
        .speed
        .name()
        .map_or_else(|| format!("{} ms", rules.speed.millis().unwrap_or(0)), capitalised);
    if rules.apples > 1 {
        text += &format!(" · {} apples", rules.apples);
    }
    if rules.maze != Maze::None {
        text += &format!(" · {} maze", rules.maze.name());
    }
    for twist in rules.twists.iter() {
        text += &format!(" · {}", twist.name());
    }
    text
}

pub fn action(action: Action, two_keys: bool) -> String {
    match action {
        Action::Steer(Direction::Left | Direction::Right) if two_keys => {
            format!("Turn {}", action.name())
        }
        Action::Steer(_) if two_keys => "Straight on".into(),
        Action::View => "2D or 3D".into(),
        _ => capitalised(action.name()),
    }
}

/// Such as "Classic · 15×15 · Normal · chosen seed".
pub fn game(choice: Choice) -> String {
    let seed = if matches!(choice.seeding, Seeding::Chosen(_)) { " · chosen seed" } else { "" };
    format!("{} · {}{seed}", title(choice), rules(choice.rules))
}

/// Such as "1 step" or "20 steps".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
