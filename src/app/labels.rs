//! Names and descriptions that more than one feature shows.

use engine::{Direction, Rules, Seats, Size, Skill, Speed, Twist};
use play::input::{Action, Binding};
use play::profile::{Settings, Totals};
use play::{Screen, Source};
use words::{list, names, t};

/// The title of a game, such as "Classic" or "Quest 3".
pub fn title(source: Source) -> String {
    match source {
        Source::Daily(daily) => t!(labels_title_daily, date = daily.date.label()),
        Source::Quest(number) => t!(labels_title_quest, number),
        // A few digits of the hash tell such levels apart.
        Source::Drawn { hash, .. } => {
            t!(labels_title_drawn_level, id = format!("{:04x}", hash >> 48))
        }
        Source::Trial { .. } => t!(labels_title_own_level),
        Source::Rules { .. } => names::mode(source.rules().mode),
    }
}

/// The heading over the board, which names the added twists where there are any.
pub fn heading(source: Source) -> String {
    let twists = added_twists(source.rules());
    match twists.len() {
        _ if source.date().is_some() || source.is_match() => title(source),
        0 => title(source),
        1 | 2 => joined_twists(twists),
        count => t!(labels_twist_count, count),
    }
}

/// The twists that the mode does not have by itself. The mode's card explains its own.
pub fn added_twists(rules: Rules) -> Vec<&'static Twist> {
    rules.twists.iter().filter(|twist| !rules.mode.setup().twists.contains(twist)).collect()
}

/// The names of several twists, such as "Wrap + Fire".
pub fn joined_twists(twists: impl IntoIterator<Item = &'static Twist>) -> String {
    let names = twists.into_iter().map(names::twist);
    names.reduce(|first, next| t!(labels_twists_joined, first, next)).unwrap_or_default()
}

/// The size of a board, such as "20×15".
pub fn size(size: Size) -> String {
    format!("{}×{}", size.cols, size.rows)
}

/// The rules without their twists, such as "20×20 · Fast · 3 apples · mill maze".
pub fn board(rules: Rules) -> String {
    let apples = (rules.apples > 1).then(|| t!(labels_apples, count = rules.apples));
    let maze = t!(labels_maze[rules.maze.name()]);
    list::details([
        size(rules.size),
        names::speed(rules.speed),
        apples.unwrap_or_default(),
        maze.unwrap_or_default(),
    ])
}

/// The rules with their twists, such as "20×20 · Fast · wrap".
pub fn rules(rules: Rules) -> String {
    list::details(
        [board(rules)].into_iter().chain(rules.twists.iter().map(names::twist_in_sentence)),
    )
}

/// A game in full, such as "Classic · 15×15 · Normal · set apples".
pub fn game(source: Source) -> String {
    let (seats, seed) = match source {
        Source::Rules { seed: None, .. } | Source::Daily(_) => {
            (seats(source.seats()), String::new())
        }
        Source::Rules { seed: Some(_), .. } => (seats(source.seats()), t!(labels_chosen_seed)),
        // The seats and the seed are part of a level, so its title stands for them.
        Source::Quest(_) | Source::Drawn { .. } | Source::Trial { .. } => Default::default(),
    };
    list::details([title(source), seats, rules(source.rules()), seed])
}

/// Who plays, such as "2 players, 1 hard rival". A lone player goes without saying.
pub fn seats(seats: Seats) -> String {
    let rivals = |count: usize| match seats.skill() {
        Skill::Easy => t!(labels_easy_rivals, count),
        Skill::Hard => t!(labels_hard_rivals, count),
        _ => t!(labels_normal_rivals, count),
    };
    match (seats.players(), seats.rivals()) {
        (1, 0) => String::new(),
        (count, 0) => t!(labels_players, count),
        (count, rival_count) => list::commas([t!(labels_players, count), rivals(rival_count)]),
    }
}

/// A length of play, such as "0:41.3", or "20 steps" at Manual speed.
pub fn time(time: u64, speed: Speed) -> String {
    match speed.millis() {
        Some(_) => {
            let seconds = format!("{:02}", time / 1000 % 60);
            t!(labels_time, minutes = time / 60_000, seconds, tenths = time / 100 % 10)
        }
        None => t!(labels_steps, count = time),
    }
}

pub fn wins_and_losses(matches: Totals) -> String {
    let losses = matches.games.saturating_sub(matches.wins);
    t!(labels_wins_and_losses, wins = matches.wins, losses)
}

/// The first key that steers in each direction, such as "↑ → ↓ ←".
pub fn keys(settings: &Settings) -> String {
    let keys = Direction::ALL
        .into_iter()
        .filter(|direction| !(settings.two_keys && direction.is_vertical()))
        .filter_map(|direction| settings.bindings.of(Action::Steer(direction)).next());
    Vec::from_iter(keys.map(Binding::label)).join(" ")
}

/// What the keys of `action` do.
pub fn action(action: Action, two_keys: bool) -> String {
    match action {
        Action::Steer(Direction::Left) if two_keys => t!(labels_turn_left),
        Action::Steer(Direction::Right) if two_keys => t!(labels_turn_right),
        Action::Steer(_) if two_keys => t!(labels_straight_on),
        Action::View => t!(labels_switch_view),
        _ => action.label(),
    }
}

/// The title of a screen, which is also the label of the button that opens it.
pub fn screen(screen: Screen) -> String {
    match screen {
        Screen::Board => t!(labels_screen_board),
        Screen::Menu => t!(labels_screen_menu),
        Screen::Versus => t!(labels_screen_versus),
        Screen::Twists => t!(labels_screen_twists),
        Screen::Custom => t!(labels_screen_custom),
        Screen::Records => t!(labels_screen_records),
        Screen::Settings => t!(labels_screen_settings),
        Screen::Wardrobe => t!(labels_screen_wardrobe),
        Screen::Feats => t!(feats_title),
        Screen::Calendar => t!(labels_screen_calendar),
        Screen::Quest => t!(labels_screen_quest),
        Screen::Editor => t!(labels_screen_editor),
        Screen::Online => t!(labels_screen_online),
        Screen::Levels => t!(labels_screen_levels),
    }
}
