use std::cell::LazyCell;

use crate::fairness::Reachability;
use crate::{Board, Cell, Event, Kind, Piece, RandomStream, Step};

/// The part of a game that twists read and change.
#[derive(Clone)]
pub(crate) struct HookContext {
    pub board: Board,
    /// A simulated game has no seed, so nothing new appears in it.
    pub seed: Option<u64>,
    pub score: u32,
    pub apples_placed: u32,
    /// What has happened so far in the current step.
    pub step: Step,
    /// How many apples were eaten in the current step.
    pub meals: u32,
    /// Something may have been cut off since the engine last looked.
    pub needs_reach_check: bool,
    /// While a level lays many apples, the least and the most that can be reached until it has
    /// laid the next few. Few cells lie between the two, so few apples need a search of their own.
    pub reach_bounds: Option<[Reachability; 2]>,
}

impl HookContext {
    pub fn new(board: Board, seed: Option<u64>, score: u32) -> Self {
        let step = Step::default();
        Self {
            board,
            seed,
            score,
            apples_placed: 0,
            step,
            meals: 0,
            needs_reach_check: false,
            reach_bounds: None,
        }
    }

    pub fn is_simulated(&self) -> bool {
        self.seed.is_none()
    }

    /// The random stream for thing `number` of the kind `purpose`. A twist uses its own name.
    pub fn random_stream(&self, purpose: &str, number: u32) -> RandomStream {
        RandomStream::new(self.seed.unwrap_or(0), purpose, number)
    }

    /// A vacant cell for something new, chosen evenly from those that fit.
    pub fn random_cell(
        &self,
        purpose: &str,
        number: u32,
        fits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let fits = |cell| self.board.is_vacant(cell) && fits(cell);
        self.random_cell_among(purpose, number, &mut self.board.bare_cells(false), &fits)
    }

    /// Like [`random_cell`](Self::random_cell), but the cell need not be vacant. `candidates` holds
    /// all that might fit, in row order.
    pub fn random_cell_among(
        &self,
        purpose: &str,
        number: u32,
        candidates: &mut dyn Iterator<Item = Cell>,
        fits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        RandomStream::new(self.seed?, purpose, number).cell(self.board.size(), candidates, fits)
    }

    /// A vacant cell that the snake can come to and leave again.
    pub fn random_reachable_cell(&self, purpose: &str, number: u32) -> Option<Cell> {
        let reach = LazyCell::new(|| Reachability::of(&self.board));
        self.random_cell(purpose, number, &|cell| match &self.reach_bounds {
            Some([least, _]) if least.includes(cell) => true,
            Some([_, most]) if !most.includes(cell) => false,
            _ => reach.includes(cell),
        })
    }

    /// Whether this step ate an apple whose count is a multiple of `period`.
    pub fn just_ate_every(&self, period: u32) -> bool {
        self.board.apples_eaten() % period < self.meals
    }

    /// Takes an item of this kind from under a head, if there is one.
    pub fn pick_up(&mut self, kind: &Kind) -> Option<Piece> {
        let mut heads = self.board.snakes().iter().map(|snake| snake.head().cell);
        let cell = heads.find(|&cell| self.board.items().has(cell, kind))?;
        let item = self.board.items().get(cell).copied();
        self.board.set_item(cell, None);
        item
    }

    pub fn report(&mut self, event: &'static Event) {
        self.step.report(event);
    }
}
