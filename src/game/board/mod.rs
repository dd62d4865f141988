//! The board: terrain, items and apples, with up to four snakes on top.
//!
//! Release builds optimise for size, so what every step calls is inlined by force.

mod bodies;
mod commit;
mod furnishing;
mod geometry;
mod labels;
mod layer;
mod meetings;
mod moves;
mod plan;
mod sight;
mod square;

pub(crate) use meetings::Fall;
pub(super) use moves::Crash;
pub(super) use plan::Plan;
pub use square::Tile;

use super::kind::BLOCK;
use super::spawn::Spawn;
use super::{Apple, Cell, Direction, Laws, Piece, Rules, Size, Snake};
use layer::Layer;
use square::Square;

pub(super) const MOST_SNAKES: usize = 4;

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

    /// A board with the maze and the snakes, and no apple yet.
    pub(super) fn new(rules: Rules, laws: Laws, spawns: &[Spawn]) -> Self {
        assert!((1..=MOST_SNAKES).contains(&spawns.len()));
        let size = rules.size;
        let seated = |(which, spawn)| Snake::new(spawn, which % laws.seats);
        let mut board = Self {
            rules,
            laws,
            squares: vec![Square::EMPTY; size.area()].into(),
            terrain: Layer::new(size),
            items: Layer::new(size),
            apples: Vec::new(),
            snakes: spawns.iter().enumerate().map(seated).collect(),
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
        board.lay_bodies(spawns);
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

    /// Whether the snakes are as long as the board has room for, or cover all that they can.
    pub(super) fn is_filled(&self) -> bool {
        let length: usize = self.snakes.iter().map(Snake::len).sum();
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
