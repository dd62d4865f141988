use engine::{Board, Cell, Direction, Snake, Tile};

/// The jaw opens for food that is this many cells straight ahead, or fewer.
const BITING_RANGE: i8 = 3;

/// What a dragon's face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// Where the eyes look: -1, 0 or 1 to the right of the head, and the same toward the tail.
    pub gaze: (i8, i8),
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Hungry,
    Swallowing,
    Dazed,
}

impl Face {
    pub fn of(board: &Board, snake: &Snake, facing: Direction, has_crashed: bool) -> Self {
        let head = snake.head().cell;
        let food = nearest_food(board, head).map(|cell| as_seen_from(head, facing, cell));
        let mood = match food {
            _ if has_crashed => Mood::Dazed,
            _ if snake.has_grown => Mood::Swallowing,
            Some((0, back)) if (-BITING_RANGE..0).contains(&back) => Mood::Hungry,
            _ => Mood::Calm,
        };
        // An axis counts only where it is a good part of the way, which makes eight directions.
        let sign =
            |along: i8, across: i8| along.signum() * i8::from(along.abs() > across.abs() / 2);
        let (right, back) = food.unwrap_or((0, -1));
        Self { gaze: (sign(right, back), sign(back, right)), mood }
    }

    /// The value of `data-gaze`, such as "left ahead", which the stylesheet reads.
    pub fn gaze_attribute(self) -> String {
        let word = |sign: i8, words: [&'static str; 3]| words[(sign + 1) as usize];
        [word(self.gaze.0, ["left", "", "right"]), word(self.gaze.1, ["ahead", "", "back"])]
            .join(" ")
    }
}

impl Mood {
    pub fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Hungry => "hungry",
            Self::Swallowing => "swallowing",
            Self::Dazed => "dazed",
        }
    }
}

/// The nearest cell of an apple, preferring one that can be eaten now.
pub(super) fn nearest_food(board: &Board, from: Cell) -> Option<Cell> {
    let cells = board.apples().iter().flat_map(|apple| apple.cells());
    cells.min_by_key(|&cell| (board.tile(cell) != Tile::Apple, board.distance(from, cell)))
}

/// How far `cell` is to the right of a head, and how far behind it.
fn as_seen_from(head: Cell, facing: Direction, cell: Cell) -> (i8, i8) {
    let (rows, cols) = (cell.row as i8 - head.row as i8, cell.col as i8 - head.col as i8);
    let along = |direction: Direction| rows * direction.offset().0 + cols * direction.offset().1;
    (along(facing.clockwise()), along(facing.opposite()))
}

#[cfg(test)]
mod tests {
    use engine::testing::{pictured, play};

    use super::*;

    fn face_after(picture: &str, moves: &str, facing: Direction) -> Face {
        let mut game = pictured("", picture);
        play(&mut game, moves);
        Face::of(game.board(), &game.board().snakes()[0], facing, game.outcome().is_some())
    }

    #[test]
    fn the_eyes_follow_the_food_whichever_way_the_head_faces() {
        let picture = "o H . .\n. . . .\n. . . A";
        let gazes = Direction::ALL.map(|facing| face_after(picture, "", facing).gaze);
        assert_eq!(gazes, [(1, 1), (1, -1), (-1, -1), (-1, 1)]);
    }

    #[test]
    fn the_jaw_opens_only_for_food_that_is_close_ahead() {
        let mood = |moves, facing| face_after("o H . . . . A\n. . . . . . .", moves, facing).mood;
        assert_eq!(mood("R", Direction::Right), Mood::Calm);
        assert_eq!(mood("RR", Direction::Right), Mood::Hungry);
        assert_eq!(mood("RR", Direction::Down), Mood::Calm);
        assert_eq!(mood("RRRRR", Direction::Right), Mood::Swallowing);
        assert_eq!(mood("RRRRRR", Direction::Right), Mood::Dazed);
    }
}
