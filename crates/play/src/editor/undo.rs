use std::mem;

use super::drawing::Drawing;

/// A drawing is at most 16 KB, so this many cost little.
const MAX_UNDO_STEPS: usize = 200;

/// The drawings that came before the present one, and those that were undone.
#[derive(Default)]
pub(super) struct UndoStack {
    past: Vec<Drawing>,
    future: Vec<Drawing>,
}

impl UndoStack {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The drawing that an undo would bring back.
    pub fn last(&self) -> Option<&Drawing> {
        self.past.last()
    }

    /// Keeps the drawing from `before` a change. What was undone can then no longer be redone.
    pub fn push(&mut self, before: Drawing) {
        if self.past.len() == MAX_UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(before);
        self.future.clear();
    }

    pub fn forget_last(&mut self) {
        self.past.pop();
    }

    pub fn undo(&mut self, present: &mut Drawing) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(mem::replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut Drawing) {
        if let Some(later) = self.future.pop() {
            self.past.push(mem::replace(present, later));
        }
    }
}
