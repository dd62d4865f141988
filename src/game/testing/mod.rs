//! Board pictures and random games for tests.

mod pictures;

pub(crate) use pictures::lay_snakes;
pub use pictures::{Glyph, Legend, check, draw, pictured, staged};

use super::*;

/// For the tests of other layers, which cannot see the twists.
pub mod legends {
    pub use crate::game::twists::crates::tests::legend as crates;
    pub use crate::game::twists::keys::tests::legend as keys;
    pub use crate::game::twists::mines::tests::legend as mines;
    pub use crate::game::twists::poison::tests::legend as poison;
    pub use crate::game::twists::shields::tests::legend as shields;
}

pub fn play(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        game.step(Direction::from_initial(letter));
    }
}

/// A Classic game with the comma-separated `twists`.
pub fn game_with(twists: &str) -> Game {
    let mut setup = Mode::Classic.setup();
    for name in twists.split_terminator(',') {
        setup.twists = setup.twists.with(Twist::named(name).unwrap());
    }
    Game::new(Rules::new(setup).unwrap(), 1)
}

/// Feast's start, which has a body, under other twists.
pub fn rules_with(twists: Twists, size: Size) -> Result<Rules, RulesError> {
    Rules::new(Setup { size, twists, ..Mode::Feast.setup() })
}

pub fn cells_of(game: &Game, tile: Tile) -> Vec<Cell> {
    game.board().size().cells().filter(|&cell| game.board().tile(cell) == tile).collect()
}

/// The cells of the terrain and the items of one kind, in row order.
pub(crate) fn places_of(game: &Game, kind: &Kind) -> Vec<Cell> {
    let has_one = |cell: &Cell| game.board().pieces_at(*cell).any(|piece| piece.is(kind));
    game.board().size().cells().filter(has_one).collect()
}

/// Eats that many apples, by setting the snake down, one cell long, beside each in turn.
pub fn feed(game: &mut Game, apples: u32) {
    for _ in 0..apples {
        let board = &mut game.state.board;
        board.cut(0, 1);
        let apple = board.apples().iter().find(|apple| apple.tile() == Tile::Apple).unwrap().cell;
        let beside = |way: Direction| apple.shifted(way.opposite().offset());
        let is_open = |way: &Direction| {
            matches!(board.tile(beside(*way)), Tile::Free | Tile::Snake)
                && board.passage(beside(*way), *way).is_ok()
        };
        let way = Direction::ALL.into_iter().find(is_open).unwrap();
        board.relocate_head(0, beside(way));
        assert!(game.step(Some(way)).ate);
    }
}

pub fn random_rules(dice: &mut Dice) -> Rules {
    loop {
        let longest = dice.pick(&[2, 4, 12, 60]);
        let odds = dice.pick(&[3, 6, 12]);
        let setup = Setup {
            mode: dice.pick(&Mode::SOLO),
            size: Size::new(5 + dice.below(longest) as u8, 5 + dice.below(longest) as u8),
            speed: dice.pick(&[Speed::Manual, Speed::Millis(30), Speed::Millis(1000)]),
            apples: dice.pick(&[1, 1, 2, 3, 10]),
            maze: dice.pick(&Maze::ALL),
            twists: Twist::all().filter(|_| dice.below(odds) == 0).fold(Twists::NONE, Twists::with),
        };
        if let Ok(rules) = Rules::new(setup) {
            return rules;
        }
    }
}

/// Mostly safe and hungry, so that games last long enough for every twist to act.
pub fn random_turn(dice: &mut Dice, board: &Board) -> Direction {
    let safe: Vec<Direction> =
        Direction::ALL.into_iter().filter(|&way| board.is_safe(way)).collect();
    let distance_to_food = |way: &Direction| {
        let cell = board.destination(*way).unwrap();
        let sought = board.items().such_that(&|item| item.kind.interest == Interest::Sought);
        let apples = board.apples().iter().filter(|apple| !apple.is_faint());
        let nearest = |cells: Vec<Cell>| cells.iter().map(|&to| board.distance(cell, to)).min();
        nearest(sought.iter().map(|(cell, _)| *cell).collect())
            .or_else(|| nearest(apples.map(|apple| apple.cell).collect()))
    };
    match dice.below(200) {
        roll if roll == 0 || safe.is_empty() => dice.pick(&Direction::ALL),
        ..40 => dice.pick(&safe),
        _ => safe.into_iter().min_by_key(distance_to_food).unwrap(),
    }
}
