use crate::Direction::{Down, Left, Right, Up};
use crate::level::testing::drawn;
use crate::testing::play;
use crate::{Cell, Game, Scenario, Tile};

fn game(settings: &str, picture: &str) -> Game {
    let level = drawn(&format!("goal: last 99; A: person right 1; {settings}"), picture);
    Game::of(&Scenario::of_level(level).unwrap(), 1)
}

fn edible(game: &Game) -> Vec<Cell> {
    let apples = game.board().apples().iter().filter(|apple| apple.tile() == Tile::Apple);
    apples.map(|apple| apple.cell).collect()
}

#[test]
fn numbered_apples_come_first_and_the_rest_in_row_order() {
    let mut game = game(
        "twists: tally",
        ". . . . @
         A 1 . . .
         . . . . .
         . . . . .
         5 . . . .",
    );
    assert_eq!(edible(&game), [Cell::new(1, 1)]);
    play(&mut game, "R");
    assert_eq!(edible(&game), [Cell::new(4, 0)]);
    play(&mut game, "DDDL");
    assert_eq!(edible(&game), [Cell::new(0, 4)]);
}

#[test]
fn drawn_keys_go_to_the_apples_in_order_and_the_twist_makes_up_the_rest() {
    let mut game = game(
        "twists: keys",
        "A k k . .
         . . . . .
         . . . . .
         . . . . .
         2 . 3 . 1",
    );
    assert_eq!(game.board().items().all().len(), 3);
    play(&mut game, "R");
    assert_eq!(edible(&game), [Cell::new(4, 4)]);
    play(&mut game, "R");
    assert_eq!(edible(&game), [Cell::new(4, 4), Cell::new(4, 0)]);
}

#[test]
fn a_crate_opens_on_its_drawn_target() {
    let mut game = game(
        "twists: crates",
        ". . . . . . .
         . . . . . . .
         . A @ . x . .
         . . . . . . .
         . . . . . . .",
    );
    assert_eq!(game.board().terrain().all().len(), 1);
    play(&mut game, "RR");
    assert_eq!(edible(&game), [Cell::new(2, 4)]);
}

#[test]
fn a_shielded_apple_is_open_where_its_glyph_is() {
    for (glyph, entry_direction) in [('u', Down), ('(', Left), ('n', Up), (')', Right)] {
        let game = game("twists: shields", &format!("A....\n.....\n..{glyph}..\n.....\n....."));
        for direction in [Up, Right, Down, Left] {
            let from = Cell::new(2, 2).shifted(direction.opposite().offset());
            assert_eq!(
                game.board().destination_from(from, direction).is_ok(),
                direction == entry_direction,
                "{glyph}"
            );
        }
    }
}

#[test]
fn an_arrow_stays_where_no_twist_wipes_it() {
    let mut game = game(
        "twists: none",
        "A v . . .
         . . . . .
         . . . . .
         . . . . .
         . . . . .",
    );
    play(&mut game, "RULURU");
    assert_eq!((game.board().head(), game.outcome()), (Cell::new(1, 1), None));
}
