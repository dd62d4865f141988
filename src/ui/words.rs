//! Names and descriptions that more than one component shows.

use crate::browser::dom::matches_media;
use crate::game::level::Sketch;
use crate::game::{Direction, Maze, Rules, Seats, Speed, Twist};
use crate::play::input::{Action, Binding};
use crate::play::profile::{Settings, Totals};
use crate::play::{Choice, Seeding};

pub fn capitalised(name: &str) -> String {
    let mut name = name.to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}

pub fn title(choice: Choice) -> String {
    match choice.seeding {
        Seeding::Daily(date) => format!("Daily {date}"),
        Seeding::Quest(number) => format!("Quest {number}"),
        // A few digits of the hash tell such levels apart.
        Seeding::Drawn(hash) => format!("Drawn level {:04x}", hash >> 48),
        Seeding::Trial(_) => "Your level".into(),
        Seeding::Fresh | Seeding::Chosen(_) => capitalised(choice.rules.mode.name()),
    }
}

pub fn title_of_sketch(sketch: &Sketch) -> &str {
    if sketch.title.is_empty() { "Untitled level" } else { &sketch.title }
}

/// The title over the board, which goes by the twists where there are any.
pub fn heading(choice: Choice) -> String {
    let names = Vec::from_iter(added_twists(choice.rules).iter().map(|it| capitalised(it.name())));
    match names.len() {
        _ if choice.date().is_some() || choice.is_match() => title(choice),
        0 => title(choice),
        1 | 2 => names.join(" + "),
        count => format!("{count} twists"),
    }
}

/// Those beyond the mode's own, which its card explains.
pub fn added_twists(rules: Rules) -> Vec<&'static Twist> {
    rules.twists.iter().filter(|twist| !rules.mode.setup().twists.contains(twist)).collect()
}

/// Such as "20×20 · Fast · 3 apples · mill maze".
pub fn board(rules: Rules) -> String {
    let mut text = format!("{}×{} · {}", rules.size.cols, rules.size.rows, speed(rules.speed));
    if rules.apples > 1 {
        text += &format!(" · {} apples", rules.apples);
    }
    if rules.maze != Maze::None {
        text += &format!(" · {} maze", rules.maze.name());
    }
    text
}

/// The [`board`], and then the twists.
pub fn rules(rules: Rules) -> String {
    rules.twists.iter().fold(board(rules), |text, twist| format!("{text} · {}", twist.name()))
}

/// Such as "Fast" or "8.3 steps a second".
pub fn speed(speed: Speed) -> String {
    let tenths = 10_000 / speed.millis().unwrap_or(1);
    let rate = || format!("{}.{} steps a second", tenths / 10, tenths % 10).replace(".0 ", " ");
    speed.name().map_or_else(rate, capitalised)
}

/// Such as "0:41.3", or "20 steps" at Manual speed.
pub fn time(time: u64, speed: Speed) -> String {
    match speed.millis() {
        Some(_) => format!("{}:{:02}.{}", time / 60_000, time / 1000 % 60, time / 100 % 10),
        None => count(time, "step"),
    }
}

/// Such as "Swipe" or "Press ↑ → ↓ ←", for this player's device and keys.
pub fn steering(settings: &Settings) -> String {
    if matches_media("(pointer: coarse)") {
        return if settings.shows_pad { "Swipe or tap the arrows" } else { "Swipe" }.into();
    }
    format!("Press {}", keys(settings))
}

/// The first key that steers each way, such as "↑ → ↓ ←".
pub fn keys(settings: &Settings) -> String {
    let ways = Direction::ALL.into_iter().filter(|way| !(settings.two_keys && way.is_vertical()));
    let keys = ways.filter_map(|way| settings.bindings.of(Action::Steer(way)).next());
    Vec::from_iter(keys.map(Binding::label)).join(" ")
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

/// Such as "Classic · 15×15 · Normal · set apples".
pub fn game(choice: Choice) -> String {
    let seed = if matches!(choice.seeding, Seeding::Chosen(_)) { " · set apples" } else { "" };
    let who =
        if choice.is_match() { format!(" · {}", seats(choice.seats)) } else { String::new() };
    format!("{}{who} · {}{seed}", title(choice), rules(choice.rules))
}

/// Such as "2 players, 1 hard rival".
pub fn seats(seats: Seats) -> String {
    let players = count(seats.players() as u64, "player");
    match seats.rivals() as u64 {
        0 => players,
        rivals => {
            format!("{players}, {}", count(rivals, &format!("{} rival", seats.skill().name())))
        }
    }
}

pub fn wins_and_losses(matches: Totals) -> String {
    format!("{} won, {} lost", matches.wins, matches.games.saturating_sub(matches.wins))
}

/// Such as "1 step" or "20 steps".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
