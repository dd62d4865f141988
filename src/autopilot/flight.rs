use crate::game::{Apple, Board, Game, Impact};

/// The apples where the snake can first meet them, which is where they lie unless they move.
///
/// An apple can be as fast as the snake, so to head for where it is now is to trail it for ever.
pub(super) fn meetings(board: &Board) -> Vec<Apple> {
    let mut apples = board.apples().to_vec();
    // Only a mark can move an apple.
    if board.laws().impact == Impact::Light || apples.iter().all(|it| it.marks().next().is_none()) {
        return apples;
    }
    let distance = |apple: &Apple| {
        apple.cells().map(|cell| board.distance(board.head(), cell)).min().unwrap_or(0)
    };
    let mut future = Game::imagine(board);
    let mut is_met = vec![false; apples.len()];
    for steps in 1.. {
        for (place, now) in future.board().apples().iter().enumerate() {
            if !is_met[place] {
                (apples[place], is_met[place]) = (*now, distance(now) <= steps);
            }
        }
        if !is_met.contains(&false) {
            break;
        }
        future.let_apples_move();
    }
    apples
}
