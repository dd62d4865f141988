//! Why a sketch is no level, and what is said of it.

use dragon_snake_words::{errors, names};
use engine::level::testing::drawn;
use engine::level::{Flaw, Goal, Level, LevelError, Player, Sketch, Start, Thing};
use engine::{Cell, Direction, Size, Speed, Twist};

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

fn flaw_at(flaw: Flaw, cell: Cell) -> LevelError {
    LevelError { flaw, cell: Some(cell) }
}

#[track_caller]
fn assert_refused(words: &str, cell: Option<(u8, u8)>, change: impl FnOnce(&mut Sketch)) {
    let error = changed(change).unwrap_err();
    assert_eq!(errors::level(error), words);
    assert_eq!(error.cell, cell.map(|(row, col)| Cell::new(row, col)));
}

#[test]
fn settings_have_limits() {
    assert!(changed(|sketch| sketch.title = "🐲".repeat(40)).is_ok());
    assert_refused("A title has at most 40 characters.", None, |sketch| {
        sketch.title = "a".repeat(41)
    });
    let untidy = "A title is one line, with no space at either end.";
    assert_refused(untidy, None, |sketch| sketch.title = "two\nlines".into());
    assert_refused("A level keeps 0 to 10 apples out.", None, |sketch| sketch.apples = 11);
    assert_refused("The size must be 5 to 64 cells a side.", None, |sketch| sketch.size.cols = 65);
    assert_refused("The picture does not have the level's size.", None, |sketch| {
        sketch.size.cols = 8
    });
    assert_eq!(changed(|sketch| sketch.goal = Goal::Steps(0)), Err(Flaw::GoalOutOfRange.into()));
}

#[test]
fn seats_must_suit_the_goal() {
    let rival = start(Player::ALL[1], 6);
    assert_refused("There is no start.", None, |sketch| sketch.starts.clear());
    assert_refused("A level has at most four starts.", None, |sketch| {
        sketch.starts.extend([rival; 4])
    });
    assert_refused("The first snake must be a person's.", Some((6, 1)), |sketch| {
        sketch.starts[0] = rival
    });
    assert_eq!(changed(|sketch| sketch.goal = Goal::Rivals), Err(Flaw::NoRival.into()));
    assert_eq!(
        changed(|sketch| sketch.starts.push(rival)),
        Err(flaw_at(Flaw::NeedlessRival, rival.head))
    );
    let mixed = changed(|sketch| {
        sketch.goal = Goal::Rivals;
        sketch.starts.extend([rival, start(Player::ALL[2], 5)]);
    });
    assert_eq!(mixed, Err(flaw_at(Flaw::MixedRivals, Cell::new(5, 1))));
    assert_refused(
        "These twists cannot be played: nobody could lose a round of zen.",
        None,
        |sketch| {
            sketch.goal = Goal::Rivals;
            sketch.starts.push(rival);
            twist(sketch, "zen");
        },
    );
    assert_refused("Step by step is for one person.", Some((6, 1)), |sketch| {
        (sketch.goal, sketch.speed) = (Goal::Rivals, Speed::Manual);
        sketch.starts.push(start(Player::Person, 6));
    });
}

#[test]
fn a_snake_needs_room() {
    let no_room = Err(flaw_at(Flaw::NoRoomForSnake, Cell::new(0, 1)));
    assert_eq!(changed(|sketch| sketch.starts[0].length = 3), no_room);
    assert_eq!(changed(|sketch| sketch.starts[0].length = 0), no_room);
    assert_eq!(changed(|sketch| put(sketch, "#", 0, 0)), no_room);
    assert_refused(
        "A twist starts another snake here, which needs bare floor.",
        Some((6, 5)),
        |sketch| {
            twist(sketch, "mirror");
            put(sketch, "#", 6, 6);
        },
    );
    assert_refused("This snake has no way to go.", Some((0, 1)), |sketch| {
        put(sketch, "#", 0, 2);
        put(sketch, "#", 1, 1);
    });
}

#[test]
fn the_goal_needs_its_things() {
    assert_eq!(changed(|sketch| sketch.goal = Goal::Exit(0)), Err(Flaw::NoExit.into()));
    assert_eq!(
        changed(|sketch| put(sketch, "E", 5, 5)),
        Err(flaw_at(Flaw::NeedlessExit, Cell::new(5, 5)))
    );
    let too_few = "The goal needs more apples than are drawn: 2, not 1.";
    assert_refused(too_few, None, |sketch| sketch.goal = Goal::Apples(2));
    assert_refused(too_few, None, |sketch| twist(sketch, "portal"));
    assert!(changed(|sketch| (sketch.goal, sketch.apples) = (Goal::Apples(2), 1)).is_ok());
}

#[test]
fn things_must_suit_the_twists_and_each_other() {
    assert_refused("This key needs the keys twist.", Some((5, 5)), |sketch| put(sketch, "k", 5, 5));
    assert_refused("This key has no apple to belong to.", Some((5, 6)), |sketch| {
        twist(sketch, "keys");
        put(sketch, "kk", 5, 5);
    });
    assert_refused("This gate lacks its other lane.", Some((5, 6)), |sketch| {
        put(sketch, "[][", 5, 4)
    });
    let unsuited =
        "This gate does not go with the twists: a gate would take one snake out of the mirror.";
    assert_refused(unsuited, Some((5, 4)), |sketch| {
        twist(sketch, "mirror");
        put(sketch, "[]", 5, 4);
    });
}

#[test]
fn what_is_sought_must_be_in_reach() {
    let wall = |sketch: &mut Sketch| put(sketch, "#######", 2, 0);
    assert_refused("This apple is walled in.", Some((3, 3)), wall);
    assert_refused("This shielded apple is walled in.", Some((6, 3)), |sketch| {
        put(sketch, "n", 6, 3)
    });
    for way_past in ["wrap", "fire"] {
        let passed = changed(|sketch| {
            wall(sketch);
            twist(sketch, way_past);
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
    assert_eq!(names::goal(level.goal), "Reach the exit");
}
