use crate::{
    Board, Cell, Direction, Game, Interest, Maze, Mode, RandomStream, Rules, RulesError, Setup,
    Size, Speed, Twist, Twists,
};
#[cfg(test)]
use crate::{Kind, Tile};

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

#[cfg(test)]
pub(crate) fn cells_of(game: &Game, tile: Tile) -> Vec<Cell> {
    game.board().size().cells().filter(|&cell| game.board().tile(cell) == tile).collect()
}

/// The cells of the terrain and the items of one kind, in row order.
#[cfg(test)]
pub(crate) fn cells_with(game: &Game, kind: &Kind) -> Vec<Cell> {
    let has_one = |cell: &Cell| game.board().pieces_at(*cell).any(|piece| piece.is(kind));
    game.board().size().cells().filter(has_one).collect()
}

/// Eats that many apples, by setting the snake down, one cell long, beside each in turn.
#[cfg(test)]
pub(crate) fn feed(game: &mut Game, apples: u32) {
    for _ in 0..apples {
        let board = &mut game.context.board;
        board.cut(0, 1);
        let apple = board.apples().iter().find(|apple| apple.tile() == Tile::Apple).unwrap().cell;
        let beside = |direction: Direction| apple.shifted(direction.opposite().offset());
        let is_open = |direction: &Direction| {
            matches!(board.tile(beside(*direction)), Tile::Free | Tile::Snake)
                && board.destination_from(beside(*direction), *direction).is_ok()
        };
        let direction = Direction::ALL.into_iter().find(is_open).unwrap();
        board.relocate_head(0, beside(direction));
        assert!(game.step(Some(direction)).ate);
    }
}

pub fn random_rules(random: &mut RandomStream) -> Rules {
    loop {
        let longest = random.pick(&[2, 4, 12, 60]);
        let odds = random.pick(&[3, 6, 12]);
        let setup = Setup {
            mode: random.pick(&Mode::SOLO),
            size: Size::new(5 + random.below(longest) as u8, 5 + random.below(longest) as u8),
            speed: random.pick(&[Speed::Manual, Speed::Millis(30), Speed::Millis(1000)]),
            apples: random.pick(&[1, 1, 2, 3, 10]),
            maze: random.pick(&Maze::ALL),
            twists: Twist::all()
                .filter(|_| random.below(odds) == 0)
                .fold(Twists::NONE, Twists::with),
        };
        if let Ok(rules) = Rules::new(setup) {
            return rules;
        }
    }
}

/// A turn that is mostly safe and toward food, so that games last long enough for every twist to
/// act.
pub fn random_turn(random: &mut RandomStream, board: &Board) -> Direction {
    let safe: Vec<Direction> =
        Direction::ALL.into_iter().filter(|&direction| board.is_safe(direction)).collect();
    let distance_to_food = |direction: &Direction| {
        let cell = board.destination(*direction).unwrap();
        let required = board.items().matching(&|item| item.kind.interest == Interest::Required);
        let apples = board.apples().iter().filter(|apple| !apple.is_faint());
        let nearest = |cells: Vec<Cell>| cells.iter().map(|&to| board.distance(cell, to)).min();
        nearest(required.iter().map(|(cell, _)| *cell).collect())
            .or_else(|| nearest(apples.map(|apple| apple.cell).collect()))
    };
    match random.below(200) {
        roll if roll == 0 || safe.is_empty() => random.pick(&Direction::ALL),
        ..40 => random.pick(&safe),
        _ => safe.into_iter().min_by_key(distance_to_food).unwrap(),
    }
}

/// Every set of two twists.
pub fn twist_pairs() -> impl Iterator<Item = Twists> {
    let with_earlier = |(index, twist)| {
        Twist::all().take(index).map(move |other| Twists::NONE.with(twist).with(other))
    };
    Twist::all().enumerate().flat_map(with_earlier)
}
