/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn to the right.
    pub fn clockwise(self) -> Self {
        self.turned(1)
    }

    /// A half turn.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn to the left.
    pub fn anticlockwise(self) -> Self {
        self.turned(3)
    }
}

#[doc(hidden)]
impl Direction {
    fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// All four directions, with this one first and its opposite last.
    pub fn straight_first(self) -> [Self; 4] {
        [self, self.clockwise(), self.anticlockwise(), self.opposite()]
    }

    /// Its bit, for searches that keep a set of directions for each cell.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The change in row and column that one step makes.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The direction whose name starts with this capital.
    pub fn from_initial(letter: char) -> Option<Self> {
        "URDL".find(letter).map(|index| Self::ALL[index])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}
