//! Resizing a board without losing what is drawn on it.

use engine::Size;
use engine::level::{Player, Sketch, Start};

use super::saved_sketch::SavedSketch;

/// All that the author has drawn: the level, and whatever lies beyond its edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    pub sketch: Sketch,
    /// The picture from before the board shrank, for as long as a part of it is cut off.
    pub uncut: Option<Sketch>,
}

impl From<Sketch> for Drawing {
    fn from(sketch: Sketch) -> Self {
        Self { sketch, uncut: None }
    }
}

impl From<SavedSketch> for Drawing {
    fn from(SavedSketch { sketch, uncut, .. }: SavedSketch) -> Self {
        Self { sketch, uncut }
    }
}

impl Drawing {
    /// Keeps the top left corner in place. What is cut off comes back when the board grows again.
    pub fn resize(&mut self, size: Size) {
        let whole = self.whole_picture();
        self.sketch.size = size;
        self.sketch.cells = size.cells().map(|cell| whole.thing_at(cell)).collect();
        self.sketch.starts = snakes_within(&whole, size);
        let is_cut = whole.things().any(|(cell, _)| !size.contains(cell))
            || whole.starts.len() > self.sketch.starts.len();
        self.uncut = is_cut.then_some(whole);
    }

    /// The level's picture, laid over the uncut one.
    fn whole_picture(&self) -> Sketch {
        let (shown, uncut) = (&self.sketch, self.uncut.as_ref().unwrap_or(&self.sketch));
        let size =
            Size::new(shown.size.cols.max(uncut.size.cols), shown.size.rows.max(uncut.size.rows));
        let layer = |cell| if shown.size.contains(cell) { shown } else { uncut };
        let cells = size.cells().map(|cell| layer(cell).thing_at(cell)).collect();
        Sketch { cells, starts: all_snakes(shown, uncut), ..Sketch::blank(size) }
    }
}

fn snakes_within(picture: &Sketch, size: Size) -> Vec<Start> {
    let mut starts = picture.starts.clone();
    starts.retain(|start| size.contains(start.head));
    give_first_to_a_person(&mut starts);
    starts
}

/// A snake that has been drawn since the cut takes the place of one that was cut off.
fn all_snakes(shown: &Sketch, uncut: &Sketch) -> Vec<Start> {
    if shown.starts == snakes_within(uncut, shown.size) {
        return uncut.starts.clone();
    }
    let mut starts = shown.starts.clone();
    for &start in uncut.starts.iter().filter(|start| !shown.size.contains(start.head)) {
        if starts.len() < uncut.starts.len() {
            // No person may come after a rival.
            let rival = starts.last().map(|last| last.player).filter(|&it| it != Player::Person);
            starts.push(Start { player: rival.unwrap_or(start.player), ..start });
        }
    }
    starts
}

/// When the first snake goes, the next takes its seat.
pub(super) fn give_first_to_a_person(starts: &mut [Start]) {
    if let Some(first) = starts.first_mut() {
        first.player = Player::Person;
    }
}
