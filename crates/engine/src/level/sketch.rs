use super::{Goal, Start, Thing};
use crate::{Cell, Maze, Mechanics, Mode, Setup, Size, Speed, Twists};

/// A level that has not been checked yet, as an editor holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub title: String,
    pub size: Size,
    pub speed: Speed,
    pub twists: Twists,
    /// How many apples are kept on the board. With 0, the drawn ones are all there will be.
    pub apples: u8,
    pub seed: u64,
    pub goal: Goal,
    /// Each seat has one, in the order of the seats.
    pub starts: Vec<Start>,
    /// What is drawn on each cell, in row order.
    pub cells: Vec<Option<Thing>>,
}

impl Sketch {
    /// An empty board, with no start yet.
    pub fn blank(size: Size) -> Self {
        Self {
            title: String::new(),
            size,
            speed: Mode::Classic.setup().speed,
            twists: Twists::NONE,
            apples: 0,
            seed: 0,
            goal: Goal::Apples(1),
            starts: Vec::new(),
            cells: vec![None; size.area()],
        }
    }

    pub fn thing_at(&self, cell: Cell) -> Option<Thing> {
        self.size.contains(cell).then(|| self.cells[self.size.index_of(cell)])?
    }

    pub fn draw(&mut self, cell: Cell, thing: Option<Thing>) {
        self.cells[self.size.index_of(cell)] = thing;
    }

    /// Everything that is drawn, in row order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, Thing)> {
        self.size.cells().zip(&self.cells).filter_map(|(cell, thing)| Some((cell, (*thing)?)))
    }

    /// The most apples that an exit can ask for when only the drawn ones are out. A portal's pair
    /// is one.
    pub fn drawn_apples_to_eat(&self) -> u16 {
        let drawn = self.things().filter(|(_, thing)| thing.is_apple()).count();
        ((drawn / self.twisted_mechanics().batch_size) as u16).min(Goal::MAX_EXIT_APPLES)
    }

    /// The mechanics that its twists alone would give a game.
    pub(super) fn twisted_mechanics(&self) -> Mechanics {
        let mut mechanics = Mechanics::PLAIN;
        self.twists.hooks().iter().for_each(|twist| twist.adjust_mechanics(&mut mechanics));
        mechanics
    }

    /// Rules have no way to say that no apple is added, so they say one.
    pub(super) fn setup(&self) -> Setup {
        let Self { size, speed, twists, apples, .. } = *self;
        let mode = if self.goal == Goal::Rivals { Mode::Versus } else { Mode::Classic };
        Setup { mode, size, speed, apples: apples.max(1), maze: Maze::None, twists }
    }
}
