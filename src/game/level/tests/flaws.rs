use crate::game::level::testing::drawn;
use crate::game::level::*;
use crate::game::{Cell, Direction, Size, Speed, Twist};

/// An open 7×7 level with one apple, after `change`.
fn changed(change: impl FnOnce(&mut Sketch)) -> Result<Level, LevelError> {
    let mut sketch = Sketch::blank(Size::new(7, 7));
    sketch.starts.push(start(Player::Person, 0));
    put(&mut sketch, "@", 3, 3);
    change(&mut sketch);
    Level::new(sketch)
}

fn start(player: Player, row: u8) -> Start {
    Start { player, head: Cell::new(row, 1), heading: Direction::Right, length: 2 }
}

/// Draws `glyphs` in a row from that cell.
fn put(sketch: &mut Sketch, glyphs: &str, row: u8, col: u8) {
    for (glyph, col) in glyphs.chars().zip(col..) {
        sketch.draw(Cell::new(row, col), Thing::with_glyph(glyph));
    }
}

fn twist(sketch: &mut Sketch, name: &str) {
    sketch.twists = sketch.twists.with(Twist::named(name).unwrap());
}

#[track_caller]
fn assert_refused(words: &str, cell: Option<(u8, u8)>, change: impl FnOnce(&mut Sketch)) {
    let error = changed(change).unwrap_err();
    assert_eq!(error.to_string(), words);
    assert_eq!(error.cell, cell.map(|(row, col)| Cell::new(row, col)));
}

#[test]
fn settings_have_limits() {
    assert!(changed(|it| it.title = "🐲".repeat(40)).is_ok());
    assert_refused("A title has at most 40 characters.", None, |it| it.title = "a".repeat(41));
    let untidy = "A title is one line, with no space at either end.";
    assert_refused(untidy, None, |it| it.title = "two\nlines".into());
    assert_refused("A level keeps 0 to 10 apples out.", None, |it| it.apples = 11);
    assert_refused("The size must be 5 to 64 cells a side.", None, |it| it.size.cols = 65);
    assert_refused("The picture does not have the level's size.", None, |it| it.size.cols = 8);
    assert_eq!(changed(|it| it.goal = Goal::Steps(0)), Err(Flaw::GoalOutOfRange.into()));
}

#[test]
fn seats_must_suit_the_goal() {
    let rival = start(Player::ALL[1], 6);
    assert_refused("There is no start.", None, |it| it.starts.clear());
    assert_refused("A level has at most four starts.", None, |it| it.starts.extend([rival; 4]));
    assert_refused("The first snake must be a person's.", Some((6, 1)), |it| it.starts[0] = rival);
    assert_eq!(changed(|it| it.goal = Goal::Rivals), Err(Flaw::NoRival.into()));
    assert_eq!(changed(|it| it.starts.push(rival)), Err(Flaw::NeedlessRival.at(rival.head)));
    let mixed = changed(|it| {
        it.goal = Goal::Rivals;
        it.starts.extend([rival, start(Player::ALL[2], 5)]);
    });
    assert_eq!(mixed, Err(Flaw::MixedRivals.at(Cell::new(5, 1))));
    assert_refused(
        "These twists cannot be played: nobody could lose a round of zen.",
        None,
        |it| {
            it.goal = Goal::Rivals;
            it.starts.push(rival);
            twist(it, "zen");
        },
    );
    assert_refused("Manual speed is for one person.", Some((6, 1)), |it| {
        (it.goal, it.speed) = (Goal::Rivals, Speed::Manual);
        it.starts.push(start(Player::Person, 6));
    });
}

#[test]
fn a_snake_needs_room() {
    let no_room = Err(Flaw::NoRoomForSnake.at(Cell::new(0, 1)));
    assert_eq!(changed(|it| it.starts[0].length = 3), no_room);
    assert_eq!(changed(|it| it.starts[0].length = 0), no_room);
    assert_eq!(changed(|it| put(it, "#", 0, 0)), no_room);
    assert_refused(
        "A twist starts another snake here, which needs bare floor.",
        Some((6, 5)),
        |it| {
            twist(it, "mirror");
            put(it, "#", 6, 6);
        },
    );
    assert_refused("This snake has no way to go.", Some((0, 1)), |it| {
        put(it, "#", 0, 2);
        put(it, "#", 1, 1);
    });
}

#[test]
fn the_goal_needs_its_things() {
    assert_eq!(changed(|it| it.goal = Goal::Exit(0)), Err(Flaw::NoExit.into()));
    assert_eq!(changed(|it| put(it, "E", 5, 5)), Err(Flaw::NeedlessExit.at(Cell::new(5, 5))));
    let too_few = "The goal needs more apples than are drawn: 2, not 1.";
    assert_refused(too_few, None, |it| it.goal = Goal::Apples(2));
    assert_refused(too_few, None, |it| twist(it, "portal"));
    assert!(changed(|it| (it.goal, it.apples) = (Goal::Apples(2), 1)).is_ok());
}

#[test]
fn things_must_suit_the_twists_and_each_other() {
    assert_refused("This key needs the keys twist.", Some((5, 5)), |it| put(it, "k", 5, 5));
    assert_refused("This key has no apple to belong to.", Some((5, 6)), |it| {
        twist(it, "keys");
        put(it, "kk", 5, 5);
    });
    assert_refused("This gate lacks its other lane.", Some((5, 6)), |it| put(it, "[][", 5, 4));
    let unsuited =
        "This gate does not go with the twists: a gate would take one snake out of the mirror.";
    assert_refused(unsuited, Some((5, 4)), |it| {
        twist(it, "mirror");
        put(it, "[]", 5, 4);
    });
}

#[test]
fn what_is_sought_must_be_in_reach() {
    let wall = |it: &mut Sketch| put(it, "#######", 2, 0);
    assert_refused("This apple is walled in.", Some((3, 3)), wall);
    assert_refused("This shielded apple is walled in.", Some((6, 3)), |it| put(it, "n", 6, 3));
    for way_past in ["wrap", "fire"] {
        let passed = changed(|it| {
            wall(it);
            twist(it, way_past);
        });
        assert!(passed.is_ok(), "{way_past}");
    }
}

#[test]
fn a_gate_leads_past_a_wall() {
    let level = drawn(
        "goal: exit; A: person down 1",
        ". A # # #
         . . # # #
         # [ ] # #
         # # . . .
         # # . . E",
    );
    assert_eq!(level.goal.to_string(), "Reach the exit");
}
