use super::apples::Apples;
use super::cell_state::CellState;
use super::layer::Layer;
use super::row::Row;
use crate::spawn::Spawn;
use crate::{Apple, BLOCK, Cell, Direction, Mechanics, Piece, Rules, Size, Snake, Tile};

pub(crate) const MAX_SNAKES: usize = 4;

/// The whole position. It holds no seed and no generator, so it tells nothing of apples to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) mechanics: Mechanics,
    pub(super) cell_states: Box<[CellState]>,
    pub(super) terrain: Layer,
    pub(super) items: Layer,
    pub(super) apples: Apples,
    pub(super) rows: Vec<Row>,
    pub(super) snakes: Box<[Snake]>,
    /// How far from a head can be seen, when not everything can.
    pub(super) sight: Option<u8>,
    /// What twists keep count of, by name.
    pub(super) counters: Vec<(&'static str, u32)>,
    pub(super) steps: u32,
    pub(super) apples_eaten: u32,
    pub(super) free_cells: usize,
    pub(super) blocks: usize,
    pub(super) changed: Vec<Cell>,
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
        let cell_state = self.cell_state(cell);
        if cell_state.has_snake() { Tile::Snake } else { cell_state.ground }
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
        self.apples.all()
    }
}

#[doc(hidden)]
impl Board {
    pub fn mechanics(&self) -> &Mechanics {
        &self.mechanics
    }

    pub fn wraps(&self) -> bool {
        self.mechanics.wraps
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// How many seats the game began with. A snake that is out is no longer among the snakes.
    #[inline(always)]
    pub fn seats(&self) -> usize {
        self.mechanics.seats
    }

    pub fn snake_of(&self, seat: usize) -> Option<&Snake> {
        self.snakes.iter().find(|snake| snake.seat == seat)
    }

    pub fn terrain(&self) -> &Layer {
        &self.terrain
    }

    pub fn items(&self) -> &Layer {
        &self.items
    }

    /// The terrain on `cell`, then the item.
    pub fn pieces_at(&self, cell: Cell) -> impl Iterator<Item = &Piece> {
        self.terrain.get(cell).into_iter().chain(self.items.get(cell))
    }

    /// All terrain, then all items.
    pub fn pieces(&self) -> impl Iterator<Item = &(Cell, Piece)> {
        self.terrain.all().iter().chain(self.items.all())
    }

    #[inline(always)]
    pub fn cell_state(&self, cell: Cell) -> &CellState {
        &self.cell_states[self.rules.size.index_of(cell)]
    }

    pub fn apple_at(&self, cell: Cell) -> Option<&Apple> {
        self.apples.get(cell)
    }

    /// The apple with this number. Apples are listed in the order of their numbers.
    pub fn apple_numbered(&self, number: u32) -> Option<&Apple> {
        let apples = self.apples();
        apples.binary_search_by_key(&number, |apple| apple.number).ok().map(|index| &apples[index])
    }

    pub(crate) fn faint_apples(&self) -> usize {
        self.apples.faint_count()
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn apples_eaten(&self) -> u32 {
        self.apples_eaten
    }

    /// The cells that the last step touched, so that a view need not search for them.
    pub fn changed(&self) -> &[Cell] {
        &self.changed
    }

    /// How many cells are not blocks, which is the length that wins.
    pub fn playable_cells(&self) -> usize {
        self.cell_states.len() - self.blocks
    }

    /// A board with the maze and the snakes, and no apple yet.
    pub(crate) fn new(rules: Rules, mechanics: Mechanics, spawns: &[Spawn]) -> Self {
        assert!((1..=MAX_SNAKES).contains(&spawns.len()));
        let size = rules.size;
        let seated = |(index, spawn)| Snake::new(spawn, index % mechanics.seats);
        let mut board = Self {
            rules,
            mechanics,
            cell_states: vec![CellState::EMPTY; size.area()].into(),
            terrain: Layer::new(size),
            items: Layer::new(size),
            apples: Apples::new(size),
            rows: vec![Row::default(); size.rows.into()],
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
            let is_image =
                mechanics.has_symmetric_maze && rules.maze.has_block_at(size, size.opposite(cell));
            if (rules.maze.has_block_at(size, cell) || is_image) && !board.is_near_head(cell) {
                board.set_terrain(cell, Some(BLOCK.piece()));
            }
        }
        board.place_bodies(spawns);
        board
    }

    pub(crate) fn begin_step(&mut self) {
        self.steps += 1;
        self.changed.clear();
    }

    /// What a twist has counted under `name`, which starts at 0.
    pub(crate) fn counter(&self, name: &str) -> u32 {
        self.counters.iter().find(|(key, _)| *key == name).map_or(0, |(_, count)| *count)
    }

    pub(crate) fn set_counter(&mut self, name: &'static str, count: u32) {
        match self.counters.iter_mut().find(|(key, _)| *key == name) {
            Some((_, old)) => *old = count,
            None => self.counters.push((name, count)),
        }
    }

    pub(crate) fn has_free_cell(&self) -> bool {
        self.free_cells > 0
    }

    /// Whether `cell` has no snake, terrain, item or apple.
    pub(crate) fn is_vacant(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Free && !self.cell_state(cell).has_contents
    }

    /// Whether `cell` is solid even once the snakes have moved on.
    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        self.cell_state(cell).ground == Tile::Block
    }

    /// Whether the snakes of one seat are as long as the board has room for, or cover all they can.
    pub(crate) fn is_filled(&self) -> bool {
        let length: usize = self.snakes.iter().map(Snake::len).sum();
        let is_taken = |state: &CellState| state.has_snake() || state.ground == Tile::Block;
        let is_full = length >= self.playable_cells()
            || (self.apples().is_empty()
                && !self.has_free_cell()
                && self.cell_states.iter().all(is_taken));
        is_full && self.snakes.iter().all(|snake| snake.seat == self.snakes[0].seat)
    }

    /// Every change to a cell's state goes through here, which keeps the count of free cells true.
    #[inline(always)]
    pub(super) fn change_cell_state(&mut self, cell: Cell, change: impl FnOnce(&mut CellState)) {
        let cell_state = &mut self.cell_states[self.rules.size.index_of(cell)];
        self.free_cells -= usize::from(cell_state.is_free());
        change(cell_state);
        self.free_cells += usize::from(cell_state.is_free());
    }
}
