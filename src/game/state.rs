use super::fairness::Reach;
use super::{Board, Cell, Dice, Event, Kind, Piece, Step};

/// The part of a game that twists read and change.
#[derive(Clone)]
pub(super) struct State {
    pub board: Board,
    /// `None` in a game that is only imagined, where nothing new appears.
    pub seed: Option<u64>,
    pub score: u32,
    pub apples_placed: u32,
    /// What has happened so far in the current step.
    pub step: Step,
    /// How many apples were eaten in it.
    pub meals: u32,
    /// Something may have been cut off since the engine last looked.
    pub is_unsettled: bool,
}

impl State {
    pub fn new(board: Board, seed: Option<u64>, score: u32) -> Self {
        let step = Step::default();
        Self { board, seed, score, apples_placed: 0, step, meals: 0, is_unsettled: false }
    }

    pub fn is_imagined(&self) -> bool {
        self.seed.is_none()
    }

    /// The random stream for thing `number` of the kind `purpose`. A twist uses its own name.
    pub fn dice(&self, purpose: &str, number: u32) -> Dice {
        Dice::new(self.seed.unwrap_or(0), purpose, number)
    }

    /// A place for something new, drawn evenly from those that fit.
    pub fn draw_cell(
        &self,
        purpose: &str,
        number: u32,
        fits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        Dice::new(self.seed?, purpose, number).cell(self.board.size(), fits)
    }

    /// A bare cell that the snake can come to and leave again.
    pub fn draw_fair_cell(&self, purpose: &str, number: u32) -> Option<Cell> {
        let reach = Reach::of(&self.board);
        self.draw_cell(purpose, number, &|cell| self.board.is_bare(cell) && reach.includes(cell))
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
