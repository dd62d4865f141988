//! Following the advice for a flaw makes a level that can be played.

use super::*;

const OPEN: &str = "...../.A.../...../...../...@.";
const TWO: &str = "...../.A.../...../.B.../...@.";

fn paints(edit: Edit, row: u8, col: u8) -> Vec<Edit> {
    vec![edit, Edit::Press(Cell::new(row, col)), Edit::Release]
}

fn erases(row: u8, col: u8) -> Vec<Edit> {
    paints(Edit::PickBrush(Brush::Floor), row, col)
}

fn sets(setting: Setting) -> Vec<Edit> {
    vec![Edit::Set(setting)]
}

#[test]
fn each_flaw_says_how_to_mend_it() {
    let alone = |goal: &str, picture: &str| format!("goal: {goal}/A: person right 2/{picture}");
    let with_top_row = |row: &str| alone("eat 1", &OPEN.replacen(".....", row, 1));
    let pair = |goal: &str, first: &str, second: &str| {
        format!("goal: {goal}/A: {first} right 2/B: {second} right 2/{TWO}")
    };
    let snake = |seat| Edit::PickBrush(Brush::Snake(seat));
    let person = |seat| sets(Setting::Player(seat, Player::Person));
    for (text, advice, edits) in [
        (format!("goal: eat 1/{}", OPEN.replace('A', ".")), "Snake 1", paints(snake(0), 1, 1)),
        (pair("rivals", "easy", "easy"), "who steers", person(0)),
        (alone("rivals", OPEN), "Draw Snake 2", paints(snake(1), 3, 1)),
        (pair("eat 1", "person", "easy"), "erase this snake", erases(3, 1)),
        (
            pair("rivals/speed: manual", "person", "person"),
            "another speed",
            sets(Setting::Speed(Speed::Millis(100))),
        ),
        (
            alone("eat 1", OPEN).replace("right 2", "right 9"),
            "shorter",
            sets(Setting::Length(0, 2)),
        ),
        (alone("eat 1", ".#.../.A#../.#.../...../...@."), "Erase a wall", erases(1, 2)),
        (with_top_row("...#@").replace(".A...", ".A..#"), "Erase a wall", erases(0, 3)),
        (alone("exit", OPEN), "Draw an exit", paints(brush('E'), 0, 0)),
        (with_top_row("E...."), "erase the exit", erases(0, 0)),
        (alone("eat 2", OPEN), "Draw more apples", paints(brush('@'), 0, 0)),
        (with_top_row("k...."), "Change the twists", sets(Setting::Twists(twists(&["keys"])))),
        (with_top_row("..[.."), "Draw the gate again", paints(brush('['), 0, 2)),
        (with_top_row("k.k..") + "/twists: keys", "another apple", paints(brush('@'), 4, 0)),
    ] {
        let mut editor = of_text(&text);
        let said = how_to_mend(Level::new(editor.sketch().clone()).unwrap_err().flaw).unwrap();
        assert!(said.contains(advice), "{text}: {said}");
        assert_eq!(Level::new(editor.does(edits).sketch().clone()).err(), None, "{text}");
    }
}
