use crate::game::{Apple, Board, Tile};

/// The apple where the snake can first meet it, which is where it lies unless it flies.
///
/// A flying apple is as fast as the snake, so to head for where it is now is to trail it for ever.
/// This guesses its bounces as a player would, from its drift and what is in the way at present.
pub(super) fn meeting(board: &Board, mut apple: Apple) -> Apple {
    let is_open = |apple: Apple, offset| {
        let is_clear = |tile| !matches!(tile, Tile::Snake | Tile::Block);
        apple.cells().all(|cell| is_clear(board.tile(cell.shifted(offset))))
    };
    let mut reach = 1;
    while apple.cells().all(|cell| board.distance(board.head(), cell) > reach) {
        let (rows, cols) = apple.drift;
        let rows = if is_open(apple, (rows, 0)) { rows } else { -rows };
        let cols = if is_open(apple, (0, cols)) { cols } else { -cols };
        if !is_open(apple, (rows, cols)) {
            break;
        }
        (apple.cell, apple.drift) = (apple.cell.shifted((rows, cols)), (rows, cols));
        // It flies on every second step.
        reach += 2;
    }
    apple
}
