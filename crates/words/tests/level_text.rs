//! What is said of a text that is no level.

use dragon_snake_words::errors;
use engine::level::Level;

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

fn message_after(old: &str, new: &str) -> String {
    assert!(TEXT.contains(old), "{old}");
    errors::level_text(&Level::from_text(&TEXT.replacen(old, new, 1)).unwrap_err())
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
        let words = message_after(old, new);
        assert!(words.starts_with(expected), "{words}");
    }
}

#[test]
fn lines_are_counted_alike_with_any_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = TEXT.replace("k E", "k ?").replace('\n', ending);
        assert!(
            errors::level_text(&Level::from_text(&text).unwrap_err())
                .starts_with("Line 13, column 5:")
        );
    }
}

#[test]
fn limits_are_named() {
    let too_large = "A picture is at most 64 cells a side.";
    let row = "# # # # # #\n";
    assert_eq!(
        message_after(row, &format!("{:#<65}\n", "")),
        format!("Line 10, column 65: {too_large}")
    );
    assert_eq!(message_after(row, &row.repeat(61)), format!("Line 74, column 1: {too_large}"));
    assert!(message_after(row, "").ends_with("The size must be 5 to 64 cells a side."));
    assert_eq!(
        message_after("Keys", &"k".repeat(40)),
        "Line 2, column 8: A title has at most 40 characters."
    );

    let padded = |length: usize| Level::from_text(&(" ".repeat(length - TEXT.len()) + TEXT));
    assert!(padded(65_536).is_ok());
    assert!(
        errors::level_text(&padded(65_537).unwrap_err())
            .ends_with("A level's text is at most 64 KB.")
    );
}

#[test]
fn a_text_that_is_cut_anywhere_is_read_or_refused_at_a_line() {
    for error in (0..TEXT.len()).filter_map(|length| Level::from_text(&TEXT[..length]).err()) {
        assert!(errors::level_text(&error).starts_with("Line "));
    }
}
