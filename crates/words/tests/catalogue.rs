//! Messages that are looked up by a key are not checked when compiling, so these tests do that.

use std::collections::BTreeSet;

use dragon_snake_words::{errors, names, t};
use engine::level::testing::drawn;
use engine::level::{Player, Thing};
use engine::replay::ReplayError;
use engine::testing::{game_with, rules_with, twist_pairs};
use engine::twists::spikes::SPIKE;
use engine::{
    BODY, Entry, Event, Game, HEAD, Interest, Kind, Maze, Mode, Rules, RulesError, Scenario, Seats,
    Size, Skill, Speed, Twist, Twists, WALL,
};

/// The kinds that players see or feel, but are never told of.
const UNNAMED_KINDS: &[&str] = &[
    "crest",
    "dimension",
    "explosion",
    "halo",
    "horseshoe",
    "pulled",
    "reserved",
    "unpaired_portal",
];

#[track_caller]
fn assert_all_differ(names: impl IntoIterator<Item = String>) {
    let mut seen = BTreeSet::new();
    for (index, name) in names.into_iter().enumerate() {
        assert!(!name.is_empty(), "number {index} has no name");
        assert!(seen.insert(name), "number {index} has the name of another");
    }
}

#[test]
fn every_choice_of_rules_has_a_name_of_its_own() {
    assert_all_differ(Twist::all().map(names::twist));
    assert_all_differ(Twist::all().map(names::twist_in_sentence));
    assert_all_differ(Mode::ALL.map(names::mode));
    assert_all_differ(Maze::ALL.map(names::maze));
    assert_all_differ(Skill::ALL.map(names::skill));
    assert_all_differ(Player::ALL.map(names::player));
    assert_all_differ(Speed::NAMED.map(|(name, _)| t!(speed_name[name]).unwrap_or_default()));
}

#[test]
fn every_speed_is_named_by_where_it_lies() {
    let names = [1000, 601, 600, 599, 170, 149, 100, 61, 59].map(Speed::Millis).map(names::speed);
    let expected = [
        "Extra slow",
        "Extra slow",
        "Stroll",
        "Very slow",
        "A bit slow",
        "A bit fast",
        "Fast",
        "Very fast",
        "Extra fast",
    ];
    assert_eq!(names, expected);
}

#[test]
fn every_twist_has_a_short_tagline() {
    assert_all_differ(Twist::all().map(names::twist_tagline));
    for tagline in Twist::all().map(names::twist_tagline) {
        assert!(tagline.chars().count() <= 30, "{tagline}");
    }
}

#[test]
fn every_twist_has_the_summary_that_the_engine_gives() {
    assert_all_differ(Twist::all().map(names::twist_summary));
    for twist in Twist::all() {
        assert_eq!(names::twist_summary(twist), twist.summary());
    }
}

#[test]
fn every_refusal_of_rules_has_the_words_that_the_engine_gives() {
    use RulesError::{Apples, ManualForOne, TooSmallFor};

    let mut all =
        vec![RulesError::Size, RulesError::Speed, Apples, RulesError::Seats, ManualForOne];
    all.extend(Maze::ALL.map(TooSmallFor));
    all.extend(twist_pairs().filter_map(|twists| rules_with(twists, Size::new(15, 15)).err()));
    for (twist, maze) in Twist::all().flat_map(|twist| Maze::ALL.map(|maze| (twist, maze))) {
        let setups = Mode::ALL.map(|mode| mode.setup().with_twists(Twists::NONE.with(twist)));
        all.extend(setups.iter().filter_map(|setup| Rules::new(setup.with_maze(maze)).err()));
    }
    for error in all {
        assert_eq!(errors::rules(error), error.to_string());
        assert!(errors::rules(error).ends_with('.'), "{error:?}");
    }
}

#[test]
fn every_refusal_of_a_replay_has_the_words_that_the_engine_gives() {
    use ReplayError::{Damaged, Impossible, StrayCharacter, TooLong, TooNew};

    for error in [TooLong, StrayCharacter, Damaged, TooNew, Impossible] {
        assert_eq!(errors::replay(error), error.to_string());
    }
}

#[test]
fn every_kind_has_the_messages_that_it_needs() {
    for kind in Kind::all() {
        let is_named = !names::piece(kind).is_empty() || t!(ornament_status[kind.id]).is_some();
        assert_eq!(is_named, !UNNAMED_KINDS.contains(&kind.id), "the name of {kind:?}");

        let starts_sentence = kind.covers_apple || kind.interest != Interest::None;
        assert_eq!(t!(piece_title[kind.id]).is_some(), starts_sentence, "the title of {kind:?}");

        let is_deadly = !matches!(kind.entry, Entry::Open | Entry::Crossing)
            || [&WALL, &BODY, &HEAD, &SPIKE].contains(&kind);
        assert_eq!(t!(piece_crash[kind.id]).is_some(), is_deadly, "the crash into {kind:?}");
    }
}

#[test]
fn every_event_has_a_message_which_is_its_banner_if_it_has_one() {
    for event in Event::all() {
        let message = t!(event_message[event.id]).unwrap_or_else(|| panic!("{event:?}"));
        assert_eq!(names::banner(event), event.banner_kind.map(|_| message).unwrap_or_default());
    }
}

#[test]
fn every_gauge_has_a_label_of_its_own() {
    let picture = "A @ . . .\n".to_owned() + &". . . . .\n".repeat(4);
    let levels = ["eat 1", "last 9"].map(|goal| {
        Scenario::of_level(drawn(&format!("goal: {goal}; A: person right 1"), &picture))
    });
    let duel = Scenario::new(Mode::Versus.into(), Seats::of(Mode::Versus));
    let mut games = Vec::from_iter(Twist::all().map(|twist| game_with(twist.name())));
    games.extend(levels.into_iter().chain([duel]).map(|scenario| Game::of(&scenario.unwrap(), 0)));

    let labels = Vec::from_iter(games.iter().flat_map(Game::gauges).map(names::gauge));
    assert!(labels.len() >= 9, "{labels:?}");
    assert_all_differ(labels);
}

#[test]
fn every_thing_in_the_palette_has_a_name_of_its_own() {
    let palette = || Thing::all().filter(|thing| !thing.is_second_lane());
    assert_all_differ(palette().map(names::thing));
    for thing in palette() {
        assert!(t!(thing_title[thing.id()]).is_some(), "{thing:?}");
        assert_eq!(names::thing_in_sentence(thing), names::thing(thing).to_lowercase());
        let twist = thing.twist_needed().map(Twist::name);
        assert!(twist.is_none_or(|name| t!(twist_in_sentence[name]).is_some()), "{thing:?}");
    }
    let names =
        ['#', '^', '[', '~', 'u', '7'].map(|glyph| names::thing(Thing::with_glyph(glyph).unwrap()));
    let expected = [
        "Block",
        "Arrow up",
        "Gate up and down",
        "Gate across",
        "Shielded apple, open up",
        "Apple 7",
    ];
    assert_eq!(names, expected);
}
