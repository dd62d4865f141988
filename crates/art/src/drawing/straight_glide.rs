use engine::{Board, Cell, Direction, Snake, Tile};

/// A straight stretch that one animation carries a head or a tail along.
///
/// Starting an animation costs the browser more than all the rest of a step, so it is done only at
/// a turn, and often enough to keep it in time with the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StraightGlide {
    /// The cell that the first step arrives on.
    pub cell: Cell,
    pub direction: Direction,
    /// How many steps the animation covers. It stops there, however late the clock is.
    pub steps: u32,
    /// How long each step takes, or `None` at rest.
    pub millis: Option<u32>,
    /// The number goes up with each new glide, which restarts the animation.
    pub number: u32,
    first_step: u32,
}

impl StraightGlide {
    /// The keyframes in `styles/glides.css` cover this many steps.
    pub const LONGEST: u32 = 8;

    /// The glide of a sprite that has come to `cell` going `direction` on this `step`, and has
    /// `room` for so many more steps straight on. It is `last`, if that glide has brought it there.
    pub fn after(
        last: Option<Self>,
        (cell, direction): (Cell, Direction),
        step: u32,
        millis: Option<u32>,
        room: impl FnOnce() -> usize,
    ) -> Self {
        let continues = |last: &Self| {
            let (taken, (rows, cols)) = (step.wrapping_sub(last.first_step), direction.offset());
            // A sprite that has come to rest, as in a pause, does not take the same step again.
            last.direction == direction
                && (last.millis == millis || last.millis.is_none())
                && taken < last.steps
                && last.cell.shifted((rows * taken as i8, cols * taken as i8)) == cell
        };
        last.filter(continues).unwrap_or_else(|| {
            let steps = if millis.is_some() { (1 + room() as u32).min(Self::LONGEST) } else { 1 };
            let number = last.map_or(0, |last| last.number + 1);
            Self { cell, direction, steps, millis, number, first_step: step }
        })
    }

    /// How many free cells lie straight ahead of a head, short of the edge.
    pub fn room_ahead(board: &Board, snake: &Snake) -> usize {
        let (head, direction) = (snake.head().cell, snake.head().entered);
        let ahead =
            std::iter::successors(Some(head), |cell| Some(cell.shifted(direction.offset())));
        ahead
            .skip(1)
            .take(Self::LONGEST as usize)
            .take_while(|&cell| board.tile(cell) == Tile::Free)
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
    use engine::testing::{pictured, play};

    use super::*;

    /// The number of the head's glide after each move.
    fn glide_numbers(twists: &str, picture: &str, moves: &str) -> Vec<u32> {
        let (mut game, mut last) = (pictured(twists, picture), None);
        let numbers = moves.split_inclusive(|_| true).map(|letter| {
            play(&mut game, letter);
            let (board, snake) = (game.board(), &game.board().snakes()[0]);
            let room = || StraightGlide::room_ahead(board, snake);
            let at = (snake.head().cell, snake.head().entered);
            let glide = StraightGlide::after(last, at, game.steps(), Some(100), room);
            last.insert(glide).number
        });
        numbers.collect()
    }

    #[test]
    fn one_glide_lasts_until_a_turn_or_its_longest() {
        let picture = "H . . . . . . . . . . .\n. . . . . . . . . . . .";
        assert_eq!(glide_numbers("", picture, "RRRDRR"), [0, 0, 0, 1, 2, 2]);
        assert_eq!(glide_numbers("", picture, "RRRRRRRRRR"), [0, 0, 0, 0, 0, 0, 0, 0, 1, 1]);
    }

    #[test]
    fn it_stops_short_of_an_edge_and_of_anything_in_the_way() {
        assert_eq!(glide_numbers("wrap", "H . . .", "RRRRR"), [0, 0, 0, 1, 1]);
        assert_eq!(glide_numbers("", "H . . A . .\n. . . . . .", "RRR"), [0, 0, 1]);
    }

    #[test]
    fn a_tail_is_straight_until_it_comes_to_a_bend() {
        let mut game = pictured("", ". . . .\n. . . .\no o H .");
        let straight = ["R", "U", "U"].map(|letter| {
            play(&mut game, letter);
            StraightGlide::is_straight_from_tail(game.board(), &game.board().snakes()[0])
        });
        assert_eq!(straight, [true, true, false]);
    }
}
