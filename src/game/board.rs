use std::collections::VecDeque;

use super::mode::Start;
use super::{Apple, Cell, Direction, Outcome, Rules, Size};

/// No block starts or appears within this many steps of the head.
const CLEARING: u32 = 3;

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Free,
    /// Any part of the snake.
    Snake,
    /// Any part of an apple.
    Apple,
    /// The bonus creature.
    Bonus,
    /// A block, which ends the game like a wall.
    Block,
}

/// The ways that the snake travelled into and out of one of its cells.
///
/// Wraps and portals part neighbouring segments, so this cannot be read from their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Joint {
    pub entered: Direction,
    pub exited: Direction,
}

impl Joint {
    fn straight(direction: Direction) -> Self {
        Self { entered: direction, exited: direction }
    }
}

/// All that a player can see. It holds no seed and no generator, so it tells nothing of apples
/// to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    wraps: bool,
    tiles: Vec<Tile>,
    free_cells: usize,
    blocks: usize,
    /// Head first.
    snake: VecDeque<Cell>,
    joints: Vec<Joint>,
    heading: Direction,
    apples: Vec<Apple>,
    changed: Vec<Cell>,
}

/// Looking at the board.
impl Board {
    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.rules.size
    }

    /// What lies on `cell`. All that is off the board counts as a block.
    pub fn tile(&self, cell: Cell) -> Tile {
        let size = self.size();
        if size.contains(cell) { self.tiles[size.index_of(cell)] } else { Tile::Block }
    }

    /// The snake's cells, from head to tail.
    pub fn snake(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.snake.iter().copied()
    }

    /// The snake's first cell.
    pub fn head(&self) -> Cell {
        self.snake[0]
    }

    /// The snake's last cell.
    pub fn tail(&self) -> Cell {
        self.snake[self.snake.len() - 1]
    }

    /// The way that the snake goes when it is not turned.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The apples that are out.
    pub fn apples(&self) -> &[Apple] {
        &self.apples
    }

    /// The cell one step from `cell`, or `None` at a wall.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let size = self.size();
        let next = cell.shifted(direction.offset());
        if size.contains(next) {
            return Some(next);
        }
        let wrap = |place: u8, side: u8| place.wrapping_add(side) % side;
        self.wraps.then(|| Cell::new(wrap(next.row, size.rows), wrap(next.col, size.cols)))
    }

    /// Whether the snake can step that way and live.
    pub fn is_safe(&self, direction: Direction) -> bool {
        !self.is_into_neck(direction) && self.destination(direction).is_ok()
    }

    pub(crate) fn is_into_neck(&self, direction: Direction) -> bool {
        self.snake.len() > 1 && direction == self.joint(self.head()).entered.opposite()
    }

    /// Where a step that way puts the head, or how it ends the game.
    pub(crate) fn destination(&self, direction: Direction) -> Result<Cell, Outcome> {
        let cell = self.neighbour(self.head(), direction).ok_or(Outcome::HitWall)?;
        match self.tile(cell) {
            Tile::Block => Err(Outcome::HitBlock),
            Tile::Snake if cell != self.tail() => Err(Outcome::HitBody),
            _ => Ok(cell),
        }
    }

    /// How many cells are not blocks, which is the length that wins.
    pub(crate) fn playable_cells(&self) -> usize {
        self.tiles.len() - self.blocks
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wraps
    }

    /// The steps between two cells on an empty board, counting wraps.
    pub(crate) fn distance(&self, from: Cell, to: Cell) -> u32 {
        let along = |a: u8, b: u8, side: u8| {
            let direct = a.abs_diff(b);
            u32::from(if self.wraps { direct.min(side - direct) } else { direct })
        };
        along(from.row, to.row, self.size().rows) + along(from.col, to.col, self.size().cols)
    }

    /// Only meaningful on a cell of the snake.
    pub(crate) fn joint(&self, cell: Cell) -> Joint {
        self.joints[self.size().index_of(cell)]
    }

    pub(crate) fn apple_at(&self, cell: Cell) -> Option<Apple> {
        self.apples.iter().find(|apple| apple.covers(cell)).copied()
    }

    /// The other end of the portal that `apple` is, if it is one.
    pub(crate) fn portal_exit(&self, apple: &Apple) -> Option<Apple> {
        let is_exit = |other: &&Apple| other.pair == apple.pair && other.number != apple.number;
        apple.pair.and_then(|_| self.apples.iter().find(is_exit).copied())
    }

    /// The cells that the last step touched, so that a view need not search for them.
    pub(crate) fn changed(&self) -> &[Cell] {
        &self.changed
    }

    pub(super) fn has_free_cell(&self) -> bool {
        self.free_cells > 0
    }

    pub(super) fn has_room_for(&self, apple: &Apple) -> bool {
        apple.cells().all(|cell| self.tile(cell) == Tile::Free)
    }

    pub(super) fn is_near_head(&self, cell: Cell) -> bool {
        self.distance(self.head(), cell) <= CLEARING
    }

    pub(super) fn is_filled(&self) -> bool {
        self.snake.len() + self.blocks == self.tiles.len()
    }
}

/// Changing the board, which only the engine and its twists may do.
impl Board {
    pub(super) fn new(rules: Rules, wraps: bool, start: &Start) -> Self {
        let size = rules.size;
        let mut board = Self {
            rules,
            wraps,
            tiles: vec![Tile::Free; size.area()],
            free_cells: size.area(),
            blocks: 0,
            snake: VecDeque::from([start.head]),
            joints: vec![Joint::straight(start.body_side.opposite()); size.area()],
            heading: start.heading,
            apples: Vec::new(),
            changed: Vec::new(),
        };
        board.put(start.head, Tile::Snake);
        for cell in size.cells() {
            if rules.maze.covers(size, cell) && !board.is_near_head(cell) {
                board.put(cell, Tile::Block);
            }
        }
        while board.snake.len() < start.length {
            let cell = board.tail().shifted(start.body_side.offset());
            if board.tile(cell) != Tile::Free {
                break;
            }
            board.snake.push_back(cell);
            board.put(cell, Tile::Snake);
        }
        board
    }

    pub(super) fn begin_step(&mut self, heading: Direction) {
        self.heading = heading;
        self.changed.clear();
    }

    pub(super) fn put(&mut self, cell: Cell, tile: Tile) {
        let index = self.size().index_of(cell);
        let old = std::mem::replace(&mut self.tiles[index], tile);
        self.free_cells += usize::from(tile == Tile::Free);
        self.free_cells -= usize::from(old == Tile::Free);
        self.blocks += usize::from(tile == Tile::Block);
        self.blocks -= usize::from(old == Tile::Block);
        self.changed.push(cell);
    }

    /// Moves the head to `cell`. The tail follows unless the snake `grows`.
    pub(super) fn advance(&mut self, cell: Cell, grows: bool) {
        let (size, neck) = (self.size(), self.head());
        self.joints[size.index_of(neck)].exited = self.heading;
        self.changed.push(neck);
        if !grows && let Some(tail) = self.snake.pop_back() {
            self.put(tail, Tile::Free);
        }
        self.snake.push_front(cell);
        self.joints[size.index_of(cell)] = Joint::straight(self.heading);
        self.put(cell, Tile::Snake);
        self.changed.push(self.tail());
    }

    /// Lifts the head off its cell and sets it down on `cell`.
    pub(super) fn relocate_head(&mut self, cell: Cell) {
        let (index, joint) = (self.size().index_of(cell), self.joint(self.head()));
        self.put(self.head(), Tile::Free);
        self.snake[0] = cell;
        self.joints[index] = joint;
        self.put(cell, Tile::Snake);
    }

    /// Swaps head and tail. The new head faces away from its neck.
    pub(super) fn reverse_snake(&mut self) {
        for cell in std::mem::take(&mut self.snake) {
            let joint = &mut self.joints[self.rules.size.index_of(cell)];
            *joint = Joint { entered: joint.exited.opposite(), exited: joint.entered.opposite() };
            self.snake.push_front(cell);
            self.changed.push(cell);
        }
        self.heading = self.joint(self.head()).entered;
    }

    pub(super) fn add_apple(&mut self, apple: Apple) {
        apple.cells().for_each(|cell| self.put(cell, Tile::Apple));
        self.apples.push(apple);
    }

    pub(super) fn remove_apple(&mut self, apple: &Apple) {
        apple.cells().for_each(|cell| self.put(cell, Tile::Free));
        self.apples.retain(|other| other.number != apple.number);
    }
}
