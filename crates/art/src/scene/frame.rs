use engine::{Apple, Board, Cell, Direction, Snake};

use crate::wardrobe::Outfit;

/// Everything that the scene shows at one moment.
pub struct Frame<'a> {
    pub board: &'a Board,
    pub outfit: Outfit,
    /// The way that each head faces now, so that a key press shows before its step.
    pub facing: &'a dyn Fn(&Snake) -> Direction,
    pub has_crashed: &'a dyn Fn(&Snake) -> bool,
    /// Whether each seat's number floats over its head.
    pub shows_seats: bool,
    /// The board of the translucent snake that is being raced.
    pub ghost: Option<&'a Board>,
    /// The autopilot's plan or a hint, which is marked on the floor.
    pub route: &'a [Cell],
    /// Where the snake crashed. At a wall, that is the head's own cell.
    pub crash: Option<Cell>,
    /// Things glide only when this is one more than in the frame before.
    pub steps: u32,
    /// Whether the last step ate an apple.
    pub ate: bool,
    /// How long a glide takes. `None` draws everything at rest.
    pub glide_millis: Option<u32>,
}

/// The part of a frame that the next one needs, to know what has moved.
pub struct Snapshot {
    pub head: Cell,
    pub(super) ghost_head: Option<Cell>,
    pub(super) apples: Vec<Apple>,
}

impl Snapshot {
    pub fn of(frame: &Frame<'_>) -> Self {
        Self {
            head: frame.board.head(),
            ghost_head: frame.ghost.map(Board::head),
            apples: frame.board.apples().to_vec(),
        }
    }
}
