use crate::game::level::testing::random_level;
use crate::game::level::*;
use crate::game::{Cell, Dice, Direction, Size, Speed, Twist, Twists};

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

fn refusal(old: &str, new: &str) -> String {
    assert!(TEXT.contains(old), "{old}");
    Level::from_text(&TEXT.replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn a_text_says_all_there_is_to_a_level() {
    let level = Level::from_text(TEXT).unwrap();
    assert_eq!(level.title, "<b>Keys: 1 & 2</b>");
    assert_eq!((level.size, level.speed), (Size::new(6, 5), Speed::Millis(200)));
    assert_eq!((level.goal, level.apples, level.seed), (Goal::Exit(1), 0, 7));
    assert_eq!(level.twists.iter().map(Twist::name).collect::<Vec<_>>(), ["wrap", "keys"]);
    let (head, heading) = (Cell::new(1, 1), Direction::Right);
    assert_eq!(level.starts, [Start { player: Player::Person, head, heading, length: 2 }]);
    assert_eq!(level.thing_at(Cell::new(3, 1)).map(Thing::name), Some("key"));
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
fn an_error_names_its_line_and_column() {
    let cases = [
        ("Dragon", "Wagon", "Line 1, column 1: A level begins with “Dragon Snake level 1”."),
        ("level 1", "level 2", "Line 1, column 1: This level needs a newer version of the game."),
        ("goal: exit after 1\n", "", "Line 1, column 1: The level needs a line such as “goal:"),
        ("speed:", "  sped:", "Line 4, column 3: “sped” is no setting. They are title, goal,"),
        ("speed: slow", "SEED: 1", "Line 7, column 1: “seed” is set twice."),
        ("slow", " 5", "Line 4, column 9: “speed” cannot be “5”. It accepts 30 to 1000"),
        ("wrap", "warp", "Line 5, column 9: “twists” cannot be “warp, keys”. It accepts none,"),
        ("wrap", "zen, fire", "Line 5, column 9: These twists cannot be played: zen leaves"),
        ("after 1", "after 2", "Line 3, column 7: The goal needs more apples than are drawn"),
        ("right 2", "east 2", "Line 8, column 4: “A” cannot be “person east 2”. It accepts a"),
        ("right 2", "right 3", "Line 11, column 3: This snake needs bare floor"),
        ("A: person right 2", "", "Line 11, column 3: This snake needs a line such as “A:"),
        (". A .", ". . .", "Line 8, column 4: Snake A is not drawn."),
        (". v", "a v", "Line 12, column 7: Snake A is drawn twice."),
        (". v", "C v", "Line 12, column 7: There is a snake C, but no snake B."),
        (". v", "🍎 v", "Line 12, column 7: “🍎” (U+1F34E) stands for nothing in a picture."),
        (". v .", ". v", "Line 12, column 10: This row is 5 wide, and the first is 6."),
        (". v .", ". v . .", "Line 12, column 13: This row is 7 wide, and the first is 6."),
        (". v", "* v", "Line 12, column 7: This mine needs the mines twist."),
    ];
    for (old, new, expected) in cases {
        let words = refusal(old, new);
        assert!(words.starts_with(expected), "{words}");
    }
}

#[test]
fn lines_are_counted_alike_with_any_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = TEXT.replace("k E", "k ?").replace('\n', ending);
        assert!(Level::from_text(&text).unwrap_err().to_string().starts_with("Line 13, column 5:"));
    }
}

#[test]
fn limits_are_named() {
    let too_large = "A picture is at most 64 cells a side.";
    let row = "# # # # # #\n";
    assert_eq!(refusal(row, &format!("{:#<65}\n", "")), format!("Line 10, column 65: {too_large}"));
    assert_eq!(refusal(row, &row.repeat(61)), format!("Line 74, column 1: {too_large}"));
    assert!(refusal(row, "").ends_with("The size must be 5 to 64 cells a side."));
    assert_eq!(
        refusal("Keys", &"k".repeat(40)),
        "Line 2, column 8: A title has at most 40 characters."
    );

    let padded = |length: usize| Level::from_text(&(" ".repeat(length - TEXT.len()) + TEXT));
    assert!(padded(65_536).is_ok());
    assert!(padded(65_537).unwrap_err().to_string().ends_with("A level's text is at most 64 KB."));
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
        let level = random_level(&mut Dice::new(1, "level text", number));
        assert_eq!(Level::from_text(&level.to_text()), Ok(level));
    }
}

#[test]
fn the_fuzz_target_holds_for_a_text_cut_anywhere() {
    (0..=TEXT.len()).for_each(|length| fuzzing::level_text(&TEXT[..length]));
}
