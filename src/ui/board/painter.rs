use web_sys::{Element, HtmlElement};

use super::look::Look;
use crate::browser::dom::find_all;
use crate::game::{Cell, Game, Size};
use crate::play::Stage;

/// Writes the game into the cells of a grid.
///
/// A signal for each cell would mean thousands of effects on a large board. The engine already
/// says which cells a step changed, so one effect that visits just those does the same job.
pub struct Painter {
    size: Size,
    cells: Vec<(HtmlElement, Look)>,
    /// The stage's jumps and steps at the last painting.
    painted: Option<(u32, u32)>,
}

impl Painter {
    pub fn new(grid: &Element, size: Size) -> Self {
        let cells = find_all(grid, ".cell").into_iter().map(|cell| (cell, Look::empty()));
        Self { size, cells: cells.collect(), painted: None }
    }

    pub fn paint(&mut self, stage: &Stage) {
        let (board, ghost) = (stage.game().board(), stage.ghost().map(Game::board));
        let (jumps, steps) = (stage.jumps(), stage.game().steps());
        let before = self.painted.replace((jumps, steps));
        // A board of another size is about to get a grid of its own.
        if before == self.painted || board.size() != self.size {
            return;
        }

        let size = self.size;
        let mut repaint = |cell: Cell| {
            let (element, old) = &mut self.cells[size.index_of(cell)];
            let new = Look::of(board, ghost, cell);
            if new.class != old.class {
                element.set_class_name(&new.class);
            }
            if new.text != old.text {
                element.set_text_content(Some(new.text));
            }
            *old = new;
        };
        if before == Some((jumps, steps.wrapping_sub(1))) {
            let changed =
                board.changed().iter().chain(ghost.map_or(&[][..], |ghost| ghost.changed()));
            changed.copied().for_each(repaint);
        } else {
            size.cells().for_each(&mut repaint);
        }
    }
}
