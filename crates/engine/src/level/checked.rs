use std::ops::Deref;

use super::{Sketch, Thing};
use crate::Rules;

/// A [`Sketch`] that is known to make a game. Its fields read like the sketch's.
///
/// That it can be won is not known: only a run shows that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) sketch: Sketch,
    pub(super) rules: Rules,
}

impl Level {
    pub const MAX_TITLE_LENGTH: usize = 40;

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether it has hundreds of things besides blocks.
    pub(crate) fn is_crowded(&self) -> bool {
        self.cells.iter().flatten().filter(|&&thing| thing != Thing::BLOCK).count() > 200
    }

    /// Whether apples appear besides the drawn ones.
    pub(crate) fn refills_apples(&self) -> bool {
        self.apples > 0
    }
}

impl Deref for Level {
    type Target = Sketch;

    fn deref(&self) -> &Sketch {
        &self.sketch
    }
}
