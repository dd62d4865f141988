//! Predicts where the snake can catch apples that move.

use engine::{Apple, Board, Game, Impact};

/// Apples are followed for at most this many moves in all. That is enough to catch each of sixty on
/// the largest board, and only a drawn level has more.
const MAX_WORK: usize = 8_000;

/// Each apple as it will be when the snake can first reach it.
///
/// An apple can be as fast as the snake, so heading for where it is now might never catch it.
pub(super) fn catchable_apples(board: &Board) -> Vec<Apple> {
    let mut apples = board.apples().to_vec();
    // Only a mark can move an apple.
    if board.mechanics().impact == Impact::Light
        || apples.iter().all(|apple| apple.marks().next().is_none())
    {
        return apples;
    }
    let distance = |apple: &Apple| {
        apple.cells().map(|cell| board.distance(board.head(), cell)).min().unwrap_or(0)
    };
    let mut future = Game::simulate(board);
    let max_steps = (MAX_WORK / apples.len()) as u32;
    let mut is_caught = vec![false; apples.len()];
    for steps in 1..=max_steps {
        for (number, apple) in future.board().apples().iter().enumerate() {
            if !is_caught[number] {
                (apples[number], is_caught[number]) = (*apple, distance(apple) <= steps);
            }
        }
        if !is_caught.contains(&false) {
            break;
        }
        future.advance_apples();
    }
    apples
}
