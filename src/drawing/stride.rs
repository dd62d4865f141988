use crate::game::{Board, Cell, Direction, Snake, Tile};

/// A straight stretch that one animation carries a head or a tail along.
///
/// Starting an animation costs the browser more than all the rest of a step, so it is done only at
/// a turn, and often enough to keep it in time with the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    /// Where its first step arrives.
    pub cell: Cell,
    pub way: Direction,
    /// How many steps it is good for. It stops there, however late the clock is.
    pub steps: u32,
    /// How long each takes, or `None` at rest.
    pub millis: Option<u32>,
    /// Goes up with each.
    pub number: u32,
    first_step: u32,
}

impl Stride {
    /// The keyframes in `styles/strides.css` cover this many steps.
    pub const LONGEST: u32 = 8;

    /// The stride of something that has come to `cell` going `way` on this `step`, and has `room`
    /// for so many more steps that way. It is `last`, if that has brought it there.
    pub fn after(
        last: Option<Self>,
        (cell, way): (Cell, Direction),
        step: u32,
        millis: Option<u32>,
        room: impl FnOnce() -> usize,
    ) -> Self {
        let goes_on = |last: &Self| {
            let (taken, (rows, cols)) = (step.wrapping_sub(last.first_step), way.offset());
            // What has come to rest, as in a pause, does not take the same step again.
            last.way == way
                && (last.millis == millis || last.millis.is_none())
                && taken < last.steps
                && last.cell.shifted((rows * taken as i8, cols * taken as i8)) == cell
        };
        last.filter(goes_on).unwrap_or_else(|| {
            let steps = if millis.is_some() { (1 + room() as u32).min(Self::LONGEST) } else { 1 };
            let number = last.map_or(0, |last| last.number + 1);
            Self { cell, way, steps, millis, number, first_step: step }
        })
    }

    /// The bare cells straight ahead of a head, short of the edge.
    pub fn room_ahead(board: &Board, snake: &Snake) -> usize {
        let (head, way) = (snake.head().cell, snake.head().entered);
        let ahead = std::iter::successors(Some(head), |cell| Some(cell.shifted(way.offset())));
        ahead
            .skip(1)
            .take(Self::LONGEST as usize)
            .take_while(|&it| board.tile(it) == Tile::Free)
            .count()
    }

    /// Whether the body goes straight on from the tail's cell, unbroken.
    pub fn is_straight_from_tail(board: &Board, snake: &Snake) -> bool {
        let tail = snake.tail();
        snake.segments().nth_back(1).is_some_and(|next| {
            tail.exited == tail.entered
                && tail.cell.shifted(tail.exited.offset()) == next.cell
                && board.is_solid(tail)
                && board.is_solid(next)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{pictured, play};

    /// The number of the head's stride after each move.
    fn strides(twists: &str, picture: &str, moves: &str) -> Vec<u32> {
        let (mut game, mut last) = (pictured(twists, picture), None);
        let numbers = moves.split_inclusive(|_| true).map(|one| {
            play(&mut game, one);
            let (board, snake) = (game.board(), &game.board().snakes()[0]);
            let room = || Stride::room_ahead(board, snake);
            let at = (snake.head().cell, snake.head().entered);
            let stride = Stride::after(last, at, game.steps(), Some(100), room);
            last.insert(stride).number
        });
        numbers.collect()
    }

    #[test]
    fn one_stride_lasts_until_a_turn_or_its_longest() {
        let picture = "H . . . . . . . . . . .\n. . . . . . . . . . . .";
        assert_eq!(strides("", picture, "RRRDRR"), [0, 0, 0, 1, 2, 2]);
        assert_eq!(strides("", picture, "RRRRRRRRRR"), [0, 0, 0, 0, 0, 0, 0, 0, 1, 1]);
    }

    #[test]
    fn it_stops_short_of_an_edge_and_of_anything_in_the_way() {
        assert_eq!(strides("wrap", "H . . .", "RRRRR"), [0, 0, 0, 1, 1]);
        assert_eq!(strides("", "H . . A . .\n. . . . . .", "RRR"), [0, 0, 1]);
    }

    #[test]
    fn a_tail_is_straight_until_it_comes_to_a_bend() {
        let mut game = pictured("", ". . . .\n. . . .\no o H .");
        let straight = ["R", "U", "U"].map(|one| {
            play(&mut game, one);
            Stride::is_straight_from_tail(game.board(), &game.board().snakes()[0])
        });
        assert_eq!(straight, [true, true, false]);
    }
}
