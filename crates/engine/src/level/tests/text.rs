use crate::level::testing::random_level;
use crate::level::{Goal, Level, Player, Sketch, Start, Thing, fuzzing};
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

fn quoted(text: &str, marks: &str) -> String {
    text.lines().flat_map(|line| [marks, line, "\n"]).collect()
}

/// `text` as chats and mail give it.
fn pasted(text: &str) -> Vec<String> {
    let bare = text.trim_end();
    vec![
        format!("```\n{text}```\n"),
        format!("```text\n{text}```\nGoal: have fun\n. . . . . ."),
        format!("```{bare}```"),
        format!("~~~\n{text}~~~\nok"),
        format!("`{bare}`"),
        format!("“{bare}”"),
        format!("Try this: \"{bare}\""),
        text.replacen("\n\n", "\n```\n", 1) + "```",
        quoted(text, "> "),
        quoted(text, ">"),
        format!("On Monday, Ann wrote:\n{}\nSee you", quoted(text, "> > ")),
        quoted(&format!("Look:\n```\n{text}```"), "> "),
        format!(">>> {text}"),
        format!("Here is my level:\n\n{text}"),
        format!("This is my Dragon Snake level 2\n{text}"),
        format!("[12:01] Ann: {text}"),
        format!("Смотри!\n{text}\nHave fun :)\nок\nIt took me ages...\n🐲"),
    ]
}

#[test]
fn it_is_read_as_chats_give_it() {
    // An arrow at the start of a row looks like the mark of a quote.
    for text in [TEXT.into(), TEXT.replace(". . . . v", "> > . . v")] {
        for pasted in pasted(&text) {
            assert_eq!(
                Level::from_text(&pasted).map(|it| it.to_text()),
                Ok(text.clone()),
                "{pasted}"
            );
        }
    }
}

#[test]
fn an_error_points_into_the_text_as_it_was_pasted() {
    for pasted in pasted(&TEXT.replace(". k E", ". ? E")) {
        let error = Level::from_text(&pasted).unwrap_err();
        let line = pasted.lines().nth(error.line - 1).unwrap();
        assert_eq!(line.chars().nth(error.column - 1), Some('?'), "{pasted}");
    }
}

#[test]
fn a_slip_at_the_end_is_not_taken_for_talk() {
    for last in ["# # ? ? # #", "##?###", "@ @ z @ @ @", "# #", "sped: fast", "hello\n. . . . . ."]
    {
        let error = Level::from_text(&format!("{TEXT}{last}")).unwrap_err();
        assert_eq!(error.line, 15, "{last}");
    }
}

#[test]
fn an_exit_can_count_the_drawn_apples() {
    let mut sketch = Sketch::from_text(&TEXT.replace(". . . . v", "@ 1 u . v")).unwrap();
    assert_eq!(sketch.drawn_apples_to_eat(), 4);
    sketch.twists = Twists::named(["portal"]).unwrap();
    assert_eq!(sketch.drawn_apples_to_eat(), 2);

    let mut full = Sketch::blank(Size::new(20, 20));
    full.cells.fill(Thing::with_glyph('@'));
    assert_eq!(full.drawn_apples_to_eat(), 99);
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
