//! Levels: boards that are drawn, each with a goal. `docs/levels.md` describes them.

mod bytes;
mod check;
mod error;
mod exit;
mod goal;
mod laying;
mod palette;
mod start;
mod text;
mod thing;

#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::ops::Deref;

use super::{Cell, Maze, Mode, Rules, Setup, Size, Speed, Twists};
pub(crate) use bytes::BytesError;
pub(crate) use error::{Flaw, LevelError};
pub(crate) use exit::open_exits;
pub(crate) use goal::Goal;
pub(super) use goal::GoalKeeper;
pub(crate) use start::{Player, Start};
pub(crate) use thing::Thing;

/// A level that has not been checked yet, as an editor holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub title: String,
    pub size: Size,
    pub speed: Speed,
    pub twists: Twists,
    /// How many apples are kept out. With 0, the drawn ones are all there will be.
    pub apples: u8,
    pub seed: u64,
    pub goal: Goal,
    /// One for each seat, in their order.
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

    /// All that is drawn, in row order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, Thing)> {
        self.size.cells().zip(&self.cells).filter_map(|(cell, thing)| Some((cell, (*thing)?)))
    }

    /// Checks the settings, whatever the picture is like.
    pub fn rules(&self) -> Result<Rules, LevelError> {
        Ok(check::settings(self)?)
    }

    /// Rules have no way to say that no apple is served, so they say one.
    fn setup(&self) -> Setup {
        let Self { size, speed, twists, apples, .. } = *self;
        let mode = if self.goal == Goal::Rivals { Mode::Versus } else { Mode::Classic };
        Setup { mode, size, speed, apples: apples.max(1), maze: Maze::None, twists }
    }
}

/// A [`Sketch`] that is known to make a game. Its fields read like the sketch's.
///
/// That it can be won is not known: only a run shows that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    sketch: Sketch,
    rules: Rules,
}

impl Level {
    pub const LONGEST_TITLE: usize = 40;

    /// Checks `sketch`, and never alters it.
    ///
    /// # Errors
    ///
    /// The first flaw found, with its cell if it has one.
    pub fn new(sketch: Sketch) -> Result<Self, LevelError> {
        let rules = sketch.rules()?;
        let level = Self { sketch, rules };
        check::picture(&level)?;
        Ok(level)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether apples appear besides the drawn ones.
    pub fn serves_apples(&self) -> bool {
        self.apples > 0
    }
}

impl Deref for Level {
    type Target = Sketch;

    fn deref(&self) -> &Sketch {
        &self.sketch
    }
}
