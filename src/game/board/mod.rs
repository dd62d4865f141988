//! The board: terrain, items and apples, with up to four snakes on top.

mod bodies;
mod layer;
mod meetings;
mod moves;
mod sight;
mod things;

pub(crate) use meetings::Fall;
pub(super) use moves::{Crash, Plan};

use super::kind::BLOCK;
use super::look::Paint;
use super::mode::Start;
use super::{Apple, Cell, Direction, Label, Laws, Piece, Rules, Size, Snake};
use layer::Layer;

pub(super) const MOST_SNAKES: usize = 4;

/// Nothing deadly starts or appears within this many steps of a head.
const CLEARING: u32 = 3;

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing, or only terrain that can be entered.
    Free,
    /// Any part of a snake.
    Snake,
    /// Any part of an apple that can be eaten.
    Apple,
    /// The bonus creature.
    Bonus,
    /// A block, which ends the game like a wall, or anything else as solid.
    Block,
    /// Any other thing that can be entered, such as a key.
    Item,
}

/// What the board keeps count of for each cell, so that no step has to search a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    /// The tile that it has when no snake is on it.
    ground: Tile,
    /// Whether it has terrain, an item or an apple.
    is_furnished: bool,
    /// Whether a body that lies here can always be crossed.
    is_porous: bool,
    /// The segments on it, and those of them that are solid.
    segments: u16,
    solid_segments: u16,
    /// How many of them are joined to another on each side.
    links: [u8; 4],
    /// The place in the board's list of the snake that last came here.
    pub snake: u8,
}

impl Square {
    const EMPTY: Self = Self {
        ground: Tile::Free,
        is_furnished: false,
        is_porous: false,
        segments: 0,
        solid_segments: 0,
        links: [0; 4],
        snake: 0,
    };

    pub fn has_snake(&self) -> bool {
        self.segments > 0
    }

    pub fn has_solid_snake(&self) -> bool {
        self.solid_segments > 0
    }

    /// Whether solid segments lie on top of each other.
    pub fn is_contested(&self) -> bool {
        self.solid_segments > 1
    }

    pub fn is_linked(&self, way: Direction) -> bool {
        self.links[way as usize] > 0
    }

    fn is_free(&self) -> bool {
        self.segments == 0 && matches!(self.ground, Tile::Free)
    }
}

/// The whole position. It holds no seed and no generator, so it tells nothing of apples to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    laws: Laws,
    squares: Box<[Square]>,
    terrain: Layer,
    items: Layer,
    apples: Vec<Apple>,
    snakes: Box<[Snake]>,
    /// How far from a head can be seen, when not everything can.
    sight: Option<u8>,
    /// What twists keep count of, by name.
    counters: Vec<(&'static str, u32)>,
    steps: u32,
    apples_eaten: u32,
    free_cells: usize,
    blocks: usize,
    changed: Vec<Cell>,
}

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
        if !self.size().contains(cell) {
            return Tile::Block;
        }
        let square = self.square(cell);
        if square.has_snake() { Tile::Snake } else { square.ground }
    }

    /// The first snake's cells, from head to tail.
    pub fn snake(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.snakes[0].segments().map(|segment| segment.cell)
    }

    /// The first snake's first cell.
    pub fn head(&self) -> Cell {
        self.snakes[0].head().cell
    }

    /// The first snake's last cell.
    pub fn tail(&self) -> Cell {
        self.snakes[0].tail().cell
    }

    /// The way that the first snake goes when it is not turned.
    pub fn heading(&self) -> Direction {
        self.snakes[0].heading
    }

    /// The apples that are out. One that cannot be eaten yet has a tile other than `Apple`.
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
        self.wraps().then(|| Cell::new(wrap(next.row, size.rows), wrap(next.col, size.cols)))
    }

    pub(crate) fn laws(&self) -> &Laws {
        &self.laws
    }

    pub(crate) fn wraps(&self) -> bool {
        self.laws.wraps
    }

    pub(crate) fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub(crate) fn terrain(&self) -> &Layer {
        &self.terrain
    }

    pub(crate) fn items(&self) -> &Layer {
        &self.items
    }

    /// The terrain on `cell`, then the item.
    pub(crate) fn pieces_at(&self, cell: Cell) -> impl Iterator<Item = &Piece> {
        self.terrain.get(cell).into_iter().chain(self.items.get(cell))
    }

    /// All terrain, then all items.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = &(Cell, Piece)> {
        self.terrain.all().iter().chain(self.items.all())
    }

    #[inline(always)]
    pub(crate) fn square(&self, cell: Cell) -> &Square {
        &self.squares[self.rules.size.index_of(cell)]
    }

    /// The number that `piece` shows, and its colour.
    pub(crate) fn label(&self, piece: &Piece) -> Option<(u8, Paint)> {
        match piece.kind.label {
            Label::Pair(_) if piece.value == 1 && self.apples.len() <= 2 => None,
            Label::Pair(first) => Some((piece.value, first.for_pair(piece.value))),
            Label::Count(paint) => Some((piece.value, paint)),
            Label::Hidden => None,
        }
    }

    /// The colour that an apple shares with the other of its pair, where there are several pairs.
    pub(crate) fn paint_of_pair(&self, apple: &Apple) -> Option<Paint> {
        let pair = apple.marks().find(|mark| matches!(mark.kind.label, Label::Pair(_)))?;
        Some(self.label(pair)?.1)
    }

    pub(crate) fn apple_at(&self, cell: Cell) -> Option<&Apple> {
        self.apples.iter().find(|apple| apple.covers(cell))
    }

    pub(crate) fn steps(&self) -> u32 {
        self.steps
    }

    pub(crate) fn apples_eaten(&self) -> u32 {
        self.apples_eaten
    }

    /// The cells that the last step touched, so that a view need not search for them.
    pub(crate) fn changed(&self) -> &[Cell] {
        &self.changed
    }

    /// How many cells are not blocks, which is the length that wins.
    pub(crate) fn playable_cells(&self) -> usize {
        self.squares.len() - self.blocks
    }

    /// The steps between two cells on an empty board, counting wraps.
    pub(crate) fn distance(&self, from: Cell, to: Cell) -> u32 {
        let (rows, cols) = self.span(from, to);
        rows + cols
    }

    /// The rows and the columns between two cells, counting wraps.
    fn span(&self, from: Cell, to: Cell) -> (u32, u32) {
        let along = |a: u8, b: u8, side: u8| {
            let direct = a.abs_diff(b);
            u32::from(if self.wraps() { direct.min(side - direct) } else { direct })
        };
        (along(from.row, to.row, self.size().rows), along(from.col, to.col, self.size().cols))
    }

    /// A board with the maze and the snakes, and no apple yet.
    pub(super) fn new(rules: Rules, laws: Laws, starts: &[Start]) -> Self {
        assert!((1..=MOST_SNAKES).contains(&starts.len()));
        let size = rules.size;
        let seated = |(which, start)| Snake::new(start, which % laws.seats);
        let mut board = Self {
            rules,
            laws,
            squares: vec![Square::EMPTY; size.area()].into(),
            terrain: Layer::new(size),
            items: Layer::new(size),
            apples: Vec::new(),
            snakes: starts.iter().enumerate().map(seated).collect(),
            sight: None,
            counters: Vec::new(),
            steps: 0,
            apples_eaten: 0,
            free_cells: size.area(),
            blocks: 0,
            changed: Vec::new(),
        };
        for cell in size.cells() {
            // Each seat of a match has the same maze before it.
            let is_image = laws.seats > 1 && rules.maze.covers(size, size.opposite(cell));
            if (rules.maze.covers(size, cell) || is_image) && !board.is_near_head(cell) {
                board.set_terrain(cell, Some(BLOCK.piece()));
            }
        }
        board.lay_bodies(starts);
        board
    }

    pub(super) fn begin_step(&mut self) {
        self.steps += 1;
        self.changed.clear();
    }

    /// What a twist has counted under `name`, which starts at 0.
    pub(super) fn counter(&self, name: &str) -> u32 {
        self.counters.iter().find(|(key, _)| *key == name).map_or(0, |(_, count)| *count)
    }

    pub(super) fn set_counter(&mut self, name: &'static str, count: u32) {
        match self.counters.iter_mut().find(|(key, _)| *key == name) {
            Some((_, old)) => *old = count,
            None => self.counters.push((name, count)),
        }
    }

    pub(super) fn has_free_cell(&self) -> bool {
        self.free_cells > 0
    }

    /// Whether nothing at all is on `cell`.
    pub(super) fn is_bare(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Free && !self.square(cell).is_furnished
    }

    /// Whether `cell` is solid even once the snakes have moved on.
    pub(super) fn is_walled(&self, cell: Cell) -> bool {
        self.square(cell).ground == Tile::Block
    }

    pub(super) fn is_near_head(&self, cell: Cell) -> bool {
        self.snakes.iter().any(|snake| self.distance(snake.head().cell, cell) <= CLEARING)
    }

    /// Whether the snakes are as long as the board has room for, or cover all that they can.
    pub(super) fn is_filled(&self) -> bool {
        let mut length = 0;
        for snake in &self.snakes {
            length += snake.len();
        }
        let is_taken = |square: &Square| square.has_snake() || square.ground == Tile::Block;
        length >= self.playable_cells()
            || (self.apples.is_empty()
                && !self.has_free_cell()
                && self.squares.iter().all(is_taken))
    }

    /// Every change to a square goes through here, which keeps the count of free cells true.
    #[inline(always)]
    fn change_square(&mut self, cell: Cell, change: impl FnOnce(&mut Square)) {
        let square = &mut self.squares[self.rules.size.index_of(cell)];
        self.free_cells -= usize::from(square.is_free());
        change(square);
        self.free_cells += usize::from(square.is_free());
    }
}
