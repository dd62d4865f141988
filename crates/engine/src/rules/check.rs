//! What a setup must be to make rules.

use crate::{Rules, RulesError, Setup, Size, Speed, english};

impl Rules {
    /// Checks `setup`, and never alters it.
    ///
    /// # Errors
    ///
    /// When a value is out of range, the board is too small for the maze, or a twist makes no
    /// sense with the rest.
    pub fn new(setup: Setup) -> Result<Self, RulesError> {
        let Size { cols, rows } = setup.size;
        if !Size::SIDES.contains(&cols) || !Size::SIDES.contains(&rows) {
            return Err(RulesError::Size);
        }
        if setup.speed.millis().is_some_and(|millis| !Speed::MILLIS.contains(&millis)) {
            return Err(RulesError::Speed);
        }
        if !Setup::APPLES.contains(&setup.apples) {
            return Err(RulesError::Apples);
        }
        if cols.min(rows) < setup.maze.min_side() {
            return Err(RulesError::TooSmallFor(setup.maze));
        }
        for twist in setup.twists.iter() {
            if let Some(other) = twist.conflict_in(&setup) {
                return Err(RulesError::Twists(english::conflict_reason(twist.name(), other)));
            }
        }
        Ok(Self(setup))
    }
}
