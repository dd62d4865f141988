use engine::Scenario;
use engine::level::{Level, Sketch};
use engine::replay::Replay;

use crate::id::SketchId;

/// A level that the player has drawn, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSketch {
    pub id: SketchId,
    pub sketch: Sketch,
    /// The picture from before the board shrank, for as long as a part of it is cut off.
    pub uncut: Option<Sketch>,
    /// When it was last changed, in Unix milliseconds.
    pub time: u64,
    /// The code of the author's last win, or empty. The level may have changed since.
    pub win: String,
}

impl SavedSketch {
    /// The code that shares the level is the author's win, if that was on the level as it is now.
    /// A new title needs no new win.
    pub fn code_to_share(&self) -> Option<String> {
        let mut win = Replay::from_code(&self.win).ok()?;
        let level = Level::new(self.sketch.clone()).ok()?;
        if win.scenario.level()?.hash() != level.hash() {
            return None;
        }
        win.scenario = Scenario::of_level(level).ok()?;
        win.to_code().ok()
    }
}
