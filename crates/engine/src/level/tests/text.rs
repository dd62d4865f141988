use crate::level::testing::random_level;
use crate::level::{Goal, Level, Player, Start, Thing, fuzzing};
use crate::{Cell, Direction, RandomStream, Size, Speed, Twist, Twists};

const TEXT: &str = "\
Dragon Snake level 1
title: <b>Keys: 1 & 2</b>
goal: exit after 1
speed: slow
twists: wrap, keys
apples: 0
seed: 7
A: person right 2

# # # # # #
. A . @ . .
. . . . v .
. k E . . .
# # # # # #
";

#[test]
fn a_text_says_all_there_is_to_a_level() {
    let level = Level::from_text(TEXT).unwrap();
    assert_eq!(level.title, "<b>Keys: 1 & 2</b>");
    assert_eq!((level.size, level.speed), (Size::new(6, 5), Speed::Millis(200)));
    assert_eq!((level.goal, level.apples, level.seed), (Goal::Exit(1), 0, 7));
    assert_eq!(level.twists.iter().map(Twist::name).collect::<Vec<_>>(), ["wrap", "keys"]);
    let (head, heading) = (Cell::new(1, 1), Direction::Right);
    assert_eq!(level.starts, [Start { player: Player::Person, head, heading, length: 2 }]);
    assert_eq!(level.thing_at(Cell::new(3, 1)).map(Thing::id), Some("key"));
    assert_eq!(level.to_text(), TEXT);
}

#[test]
fn only_the_goal_and_the_snakes_must_be_set() {
    let text =
        "dragon snake level 1\ngoal: eat 1\nA: person up 1\n.....\n.....\n.A.@.\n.....\n.....";
    let level = Level::from_text(text).unwrap();
    assert_eq!((&*level.title, level.speed.name()), ("", Some("normal")));
    assert_eq!((level.twists, level.apples, level.seed), (Twists::NONE, 0, 0));
}

#[test]
fn it_is_read_however_it_was_saved() {
    let title = "<b>Keys: 1 & 2</b>";
    let saved = [
        TEXT.replace('\n', "\r\n"),
        TEXT.replace('\n', "\r"),
        TEXT.replace('\n', " \t\n\n"),
        TEXT.replace('\n', "\n    "),
        TEXT.replace(". ", ".\u{a0}"),
        TEXT.replace("goal: ", "goal\t:").replace("wrap, ", "wrap,"),
        TEXT.trim_end().into(),
        format!("\u{feff}\n{TEXT}"),
        TEXT.to_uppercase().replace(&title.to_uppercase(), title),
        TEXT.to_lowercase().replace(&title.to_lowercase(), title),
    ];
    for text in saved {
        assert_eq!(Level::from_text(&text).unwrap().to_text(), TEXT, "{text:?}");
    }
}

#[test]
fn no_two_things_share_a_glyph() {
    for thing in Thing::all() {
        assert_eq!(Thing::with_glyph(thing.glyph()), Some(thing));
        assert!(!"ABCD.:".contains(thing.glyph().to_ascii_uppercase()));
    }
}

#[test]
fn random_levels_come_back_from_their_text() {
    for number in 0..300 {
        let level = random_level(&mut RandomStream::new(1, "level text", number));
        assert_eq!(Level::from_text(&level.to_text()), Ok(level));
    }
}

#[test]
fn the_fuzz_target_holds_for_a_text_cut_anywhere() {
    (0..=TEXT.len()).for_each(|length| fuzzing::level_text(&TEXT[..length]));
}
