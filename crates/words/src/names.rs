//! What players call the engine's things. A name in a link or in storage is never a label.

use engine::level::{Goal, Player, Thing, Variant};
use engine::{Direction, Event, Gauge, Kind, Maze, Mode, Skill, Speed, Twist};

use crate::t;

/// Such as "up", for use within a sentence.
pub fn direction(direction: Direction) -> String {
    match direction {
        Direction::Up => t!(direction_up),
        Direction::Right => t!(direction_right),
        Direction::Down => t!(direction_down),
        Direction::Left => t!(direction_left),
    }
}

/// Such as "Classic".
pub fn mode(mode: Mode) -> String {
    t!(mode_name[mode.name()]).unwrap_or_default()
}

/// Such as "Mill".
pub fn maze(maze: Maze) -> String {
    t!(maze_name[maze.name()]).unwrap_or_default()
}

/// Such as "Hard".
pub fn skill(skill: Skill) -> String {
    t!(skill_name[skill.name()]).unwrap_or_default()
}

/// Such as "Fast", or "A bit fast" for a speed between two that have names in links.
pub fn speed(speed: Speed) -> String {
    if let Some(name) = speed.name().and_then(|name| t!(speed_name[name])) {
        return name;
    }
    let slower = Speed::NAMED.iter().filter(|(_, named)| named.millis() > speed.millis());
    match slower.count() {
        0 => t!(speed_below_stroll),
        1 => t!(speed_below_slow),
        2 => t!(speed_below_normal),
        3 => t!(speed_above_normal),
        4 => t!(speed_above_fast),
        _ => t!(speed_above_blaze),
    }
}

/// Such as "Fire".
pub fn twist(twist: &Twist) -> String {
    t!(twist_name[twist.name()]).unwrap_or_default()
}

/// Such as "fire", for use within a sentence or a list of rules.
pub fn twist_in_sentence(twist: &Twist) -> String {
    t!(twist_in_sentence[twist.name()]).unwrap_or_default()
}

/// What a twist does, in a few words.
pub fn twist_tagline(twist: &Twist) -> String {
    t!(twist_tagline[twist.name()]).unwrap_or_default()
}

/// What a twist does, in one line.
pub fn twist_summary(twist: &Twist) -> String {
    t!(twist_summary[twist.name()]).unwrap_or_default()
}

/// The label of a number that a twist shows beside the score.
pub fn gauge(gauge: Gauge) -> String {
    t!(gauge_label[gauge.id]).unwrap_or_default()
}

/// Such as "block", for use within a sentence. It is empty for a kind that is never named.
pub fn piece(kind: &Kind) -> String {
    t!(piece_name[kind.id]).unwrap_or_default()
}

/// Such as "Level up!". It is empty for an event that is only spoken.
pub fn banner(event: &Event) -> String {
    event.banner_kind.and_then(|_| t!(event_message[event.id])).unwrap_or_default()
}

/// What the editor's palette calls a thing, such as "Block" or "Arrow up".
pub fn thing(thing: Thing) -> String {
    with_variant(t!(thing_title[thing.id()]).unwrap_or_default(), thing)
}

/// Such as "block" or "arrow up".
pub fn thing_in_sentence(thing: Thing) -> String {
    with_variant(thing_base_name(thing), thing)
}

/// Such as "arrow", whichever way it points.
pub(crate) fn thing_base_name(thing: Thing) -> String {
    t!(thing_name[thing.id()]).unwrap_or_default()
}

fn with_variant(name: String, thing: Thing) -> String {
    match thing.variant() {
        Variant::Only => name,
        Variant::Pointing(facing) => t!(thing_pointing, name, direction = direction(facing)),
        Variant::Lane(facing) if facing.is_vertical() => t!(thing_lane_vertical, name),
        Variant::Lane(_) => t!(thing_lane_horizontal, name),
        Variant::OpenOn(side) => t!(thing_open_on, name, direction = direction(side)),
        Variant::Numbered(number) => t!(thing_numbered, name, number),
    }
}

/// Who steers a snake of a level, such as "Human" or "Hard".
pub fn player(player: Player) -> String {
    match player {
        Player::Person => t!(player_person),
        Player::Rival(rival) => skill(rival),
    }
}

/// The kind of a goal without its number, such as "Eat apples".
pub fn goal_kind(goal: Goal) -> String {
    match goal {
        Goal::Apples(_) => t!(goal_kind_apples),
        Goal::Exit(_) => t!(goal_kind_exit),
        Goal::Steps(_) => t!(goal_kind_steps),
        Goal::Rivals => t!(goal_kind_rivals),
    }
}

/// Such as "Eat 5 apples".
pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Apples(count) => t!(goal_apples, count),
        Goal::Exit(count) => t!(goal_exit, count),
        Goal::Steps(count) => t!(goal_steps, count),
        Goal::Rivals => t!(goal_rivals),
    }
}

/// The name of a dragon, a food or a world, from the name that it is stored under.
pub fn wardrobe_item(stored_name: &str) -> String {
    t!(wardrobe_item[stored_name]).unwrap_or_default()
}
