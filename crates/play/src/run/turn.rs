use engine::Direction;

/// One act of steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Toward(Direction),
    /// A turn to the snake's own left.
    Left,
    Right,
    Straight,
}

impl Turn {
    /// The way that this turn sends a snake with that `heading`.
    pub fn way_from(self, heading: Direction) -> Direction {
        match self {
            Self::Toward(way) => way,
            Self::Left => heading.anticlockwise(),
            Self::Right => heading.clockwise(),
            Self::Straight => heading,
        }
    }
}
