use crate::testing::{cells_of, draw};
use crate::{Board, Cell, Direction, Game, Maze, Mode, Rules, Setup, Size, Tile};

fn open_neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let around =
        Direction::ALL.into_iter().filter_map(move |direction| board.neighbour(cell, direction));
    around.filter(|&next| !board.is_blocked(next))
}

/// Asserts that the head can reach every open cell, and that none is a dead end.
pub fn assert_fair(game: &Game) {
    let (board, size) = (game.board(), game.board().size());
    let mut reached = vec![false; size.area()];
    let mut frontier = vec![board.head()];
    while let Some(cell) = frontier.pop() {
        if !std::mem::replace(&mut reached[size.index_of(cell)], true) {
            assert!(open_neighbours(board, cell).count() >= 2, "{cell:?}\n{}", draw(game));
            frontier.extend(open_neighbours(board, cell));
        }
    }
    let unreached = reached.iter().filter(|&&reached| !reached).count();
    assert_eq!(unreached, size.area() - board.playable_cells(), "\n{}", draw(game));
}

#[test]
fn every_maze_is_fair_on_every_size_that_takes_it() {
    let sides = || (10..=33).chain([47, 48, 63, 64]);
    for maze in &Maze::ALL[1..] {
        for size in sides().flat_map(|cols| sides().map(move |rows| Size::new(cols, rows))) {
            let Ok(rules) = Rules::new(Setup { size, maze: *maze, ..Mode::Classic.setup() }) else {
                assert!(size.cols.min(size.rows) < maze.min_side());
                continue;
            };
            let game = Game::new(rules, 1);
            let blocks = cells_of(&game, Tile::Block);
            assert!(blocks.len() >= 8, "{maze:?}\n{}", draw(&game));
            assert!(
                blocks.iter().all(|&cell| game.board().distance(game.board().head(), cell) > 3)
            );
            assert_fair(&game);
        }
    }
}
