//! Board pictures and random games for tests.
//!
//! In a picture `H` is the head (`X` once the game is lost), `o` the body, `A` an apple, `B` part
//! of a big one, `*` the bonus creature and `#` a block. Moves are `U`, `R`, `D`, `L`, or `.` for
//! straight on.

use super::mode::Start;
use super::*;

/// Plays `moves` on the left picture and asserts that the result is the right one.
/// Apples that appear on the way are left out of it, since the seed places them.
#[track_caller]
pub fn check(twists: &str, moves: &str, pictures: &str) -> Game {
    let rows = pictures.trim().lines().map(|line| line.trim().replace('→', " "));
    let (before, after): (Vec<_>, Vec<_>) = rows
        .map(|row| {
            let (left, right) = row.split_once("   ").expect("two pictures");
            (left.to_owned(), right.trim().to_owned())
        })
        .unzip();
    let mut game = pictured(twists, &before.join("\n"));
    play(&mut game, moves);
    let (drawn, expected) = (draw(&game), after.join("\n"));
    assert!(drawn == expected, "expected\n{expected}\nbut got\n{drawn}");
    game
}

/// Numbers the apples of a picture apart from those that the game places.
const PICTURED_APPLES: u32 = 1_000_000;

/// A Classic game with the given twists, in the position that `picture` shows.
pub fn pictured(twists: &str, picture: &str) -> Game {
    let rows: Vec<Vec<&str>> =
        picture.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let size = Size::new(rows[0].len() as u8, rows.len() as u8);
    let mark = |cell: Cell| size.contains(cell).then(|| rows[cell.row as usize][cell.col as usize]);

    let mut game = game_with(twists);
    let apples = u8::from(picture.contains(['A', 'B']));
    let rules = Rules::unchecked(Setup { size, apples, ..*game.board().rules() });
    let mut board = lay_snake(rules, game.board().wraps(), &trace_snake(size, &mark));
    for cell in size.cells() {
        let mut apple = Apple::plain(PICTURED_APPLES + board.apples().len() as u32).at(cell);
        apple.drift = if twists.contains("flying") { (1, 1) } else { (0, 0) };
        apple.pair = twists.contains("portal").then_some(1);
        match mark(cell) {
            Some("#") => board.put(cell, Tile::Block),
            Some("A") => board.add_apple(apple),
            Some("B") if board.tile(cell) == Tile::Free => {
                board.add_apple(Apple { side: 2, points: 5, ..apple });
            }
            _ => {}
        }
    }
    game.world.board = board;
    game
}

/// A Classic game with one apple, and with `snake` laid out from head to tail.
pub fn staged(size: Size, snake: &[Cell], apple: Cell) -> Game {
    let rules = Rules::new(Setup { size, ..Mode::Classic.setup() }).unwrap();
    let mut game = Game::new(rules, 1);
    game.world.board = lay_snake(rules, false, snake);
    game.world.board.add_apple(Apple::plain(PICTURED_APPLES).at(apple));
    game
}

/// The snake from head to tail. Where the body could go on two ways, left and down come first.
fn trace_snake<'a>(size: Size, mark: &dyn Fn(Cell) -> Option<&'a str>) -> Vec<Cell> {
    use Direction::{Down, Left, Right, Up};

    let mut snake = vec![size.cells().find(|&cell| mark(cell) == Some("H")).expect("a head")];
    loop {
        let around =
            [Left, Down, Up, Right].map(|way| snake[snake.len() - 1].shifted(way.offset()));
        match around.into_iter().find(|cell| mark(*cell) == Some("o") && !snake.contains(cell)) {
            Some(cell) => snake.push(cell),
            None => break,
        }
    }
    let body = size.cells().filter(|&cell| mark(cell) == Some("o")).count();
    assert_eq!(snake.len(), body + 1, "the picture's body is not one line");
    snake
}

fn lay_snake(rules: Rules, wraps: bool, snake: &[Cell]) -> Board {
    let start = Start { head: snake[snake.len() - 1], ..rules.mode.start(rules.size) };
    let mut board = Board::new(rules, wraps, &start);
    for &cell in snake.iter().rev().skip(1) {
        let leads_there = |way: &Direction| board.head().shifted(way.offset()) == cell;
        board.begin_step(Direction::ALL.into_iter().find(leads_there).unwrap());
        board.advance(cell, true);
    }
    board
}

pub fn draw(game: &Game) -> String {
    let board = game.board();
    let is_lost = game.outcome().is_some_and(|outcome| outcome != Outcome::Won);
    let mark = |cell| match (board.tile(cell), board.apple_at(cell)) {
        (Tile::Snake, _) if cell != board.head() => "o",
        (Tile::Snake, _) => ["H", "X"][usize::from(is_lost)],
        (Tile::Block, _) => "#",
        (Tile::Bonus, _) => "*",
        (_, Some(apple)) if apple.number >= PICTURED_APPLES => {
            ["A", "B"][usize::from(apple.is_big())]
        }
        _ => ".",
    };
    let marks: Vec<&str> = board.size().cells().map(mark).collect();
    let rows: Vec<String> =
        marks.chunks(board.size().cols.into()).map(|row| row.join(" ")).collect();
    rows.join("\n")
}

pub fn play(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        game.step("URDL".find(letter).map(|place| Direction::ALL[place]));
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

pub fn cells_of(game: &Game, tile: Tile) -> Vec<Cell> {
    game.board().size().cells().filter(|&cell| game.board().tile(cell) == tile).collect()
}

/// Eats that many apples, by setting the snake down, one cell long, beside each in turn.
pub fn feed(game: &mut Game, apples: u32) {
    for _ in 0..apples {
        let old = game.board().clone();
        let apple = old.apples()[0];
        let beside = |way: Direction| apple.cell.shifted(way.opposite().offset());
        let is_open = |way: &Direction| matches!(old.tile(beside(*way)), Tile::Free | Tile::Snake);
        let way = Direction::ALL.into_iter().find(is_open).unwrap();

        let mut board = lay_snake(old.rules(), old.wraps(), &[beside(way)]);
        cells_of(game, Tile::Block).into_iter().for_each(|cell| board.put(cell, Tile::Block));
        board.add_apple(apple);
        game.world.board = board;
        assert!(game.step(Some(way)).ate);
    }
}

pub fn random_rules(dice: &mut Dice) -> Rules {
    loop {
        let longest = dice.pick(&[2, 4, 12, 60]);
        let setup = Setup {
            mode: dice.pick(&Mode::ALL),
            size: Size::new(5 + dice.below(longest) as u8, 5 + dice.below(longest) as u8),
            speed: dice.pick(&[Speed::Manual, Speed::Millis(30), Speed::Millis(1000)]),
            apples: dice.pick(&[1, 1, 2, 3, 10]),
            maze: dice.pick(&Maze::ALL),
            twists: Twist::all().filter(|_| dice.below(2) == 0).fold(Twists::NONE, Twists::with),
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
        board.apples().iter().map(|apple| board.distance(cell, apple.cell)).min()
    };
    match dice.below(200) {
        roll if roll == 0 || safe.is_empty() => dice.pick(&Direction::ALL),
        ..40 => dice.pick(&safe),
        _ => safe.into_iter().min_by_key(distance_to_food).unwrap(),
    }
}
