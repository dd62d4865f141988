//! Drawing a level: a sketch, the tools in hand, and what can be undone. No browser or signal.

mod brush;
mod edit;
mod keys;
mod setting;
mod shapes;
mod undo;

#[cfg(test)]
mod tests;

pub use brush::Brush;
pub use edit::Edit;
pub use keys::Keystroke;
pub use setting::Setting;
pub use shapes::{Symmetry, Tool};

use crate::game::level::{Goal, LevelError, Sketch, Thing};
use crate::game::{Cell, Direction, Size};
use undo::UndoStack;

/// Its sketch may have any flaw in its picture, but never one in its settings.
pub struct Editor {
    sketch: Sketch,
    brush: Brush,
    tool: Tool,
    symmetry: Symmetry,
    cursor: Cell,
    stroke: Option<Stroke>,
    history: UndoStack,
    /// The last change, if it was a setting. More of its kind are undone with it.
    last_setting: Option<Setting>,
}

struct Stroke {
    from: Cell,
    before: Sketch,
}

impl Default for Editor {
    /// A board that can be played as it is.
    fn default() -> Self {
        let mut sketch =
            Sketch { apples: 1, goal: Goal::Apples(5), ..Sketch::blank(Size::new(15, 15)) };
        Brush::Snake(0).paint(&mut sketch, Cell::new(7, 4));
        Self::new(sketch)
    }
}

impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        Self {
            cursor: Cell::new(sketch.size.rows / 2, sketch.size.cols / 2),
            sketch,
            brush: Brush::Thing(Thing::BLOCK),
            tool: Tool::Pen,
            symmetry: Symmetry::None,
            stroke: None,
            history: UndoStack::default(),
            last_setting: None,
        }
    }

    /// With the stroke that is being made.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Without the stroke that is being made.
    pub fn settled(&self) -> &Sketch {
        self.stroke.as_ref().map_or(&self.sketch, |stroke| &stroke.before)
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Such as "Row 3, column 5: block".
    pub fn describe_cursor(&self) -> String {
        let Cell { row, col } = self.cursor;
        format!("Row {}, column {}: {}", row + 1, col + 1, Brush::at(&self.sketch, self.cursor))
    }

    /// # Errors
    ///
    /// Why a setting does not go with the others. Nothing is changed then.
    pub fn apply(&mut self, edit: Edit) -> Result<(), LevelError> {
        match edit {
            Edit::PickBrush(brush) => self.brush = brush,
            Edit::PickTool(tool) => self.tool = tool,
            Edit::PickSymmetry(symmetry) => self.symmetry = symmetry,
            Edit::Press(cell) => self.press(cell),
            Edit::MoveTo(cell) => self.move_to(cell),
            Edit::Move(way) => self.move_by(way),
            Edit::Release => self.release(),
            Edit::Cancel => self.cancel(),
            Edit::Mark if self.is_in_stroke() => self.release(),
            Edit::Mark => {
                self.press(self.cursor);
                if !self.draws_shapes() {
                    self.release();
                }
            }
            Edit::Trace(way) if self.is_in_stroke() => self.move_by(way),
            Edit::Trace(way) => {
                self.press(self.cursor);
                self.move_by(way);
                if !self.draws_shapes() {
                    self.release();
                }
            }
            Edit::Erase => {
                let held = std::mem::replace(&mut self.brush, Brush::Floor);
                self.press(self.cursor);
                self.release();
                self.brush = held;
            }
            Edit::Set(setting) => self.set(setting)?,
            Edit::Undo if self.is_in_stroke() => self.cancel(),
            Edit::Undo => {
                self.history.undo(&mut self.sketch);
                self.last_setting = None;
            }
            Edit::Redo => {
                self.cancel();
                self.history.redo(&mut self.sketch);
            }
        }
        self.keep_to_sketch();
        Ok(())
    }

    /// Takes another sketch in place of this one, in a way that can be undone.
    pub fn replace(&mut self, sketch: Sketch) {
        self.cancel();
        let before = std::mem::replace(&mut self.sketch, sketch);
        self.remember(before);
        self.keep_to_sketch();
    }

    fn draws_shapes(&self) -> bool {
        self.tool != Tool::Pen && !matches!(self.brush, Brush::Snake(_))
    }

    fn press(&mut self, cell: Cell) {
        self.cancel();
        self.cursor = self.nearest(cell);
        self.stroke = Some(Stroke { from: self.cursor, before: self.sketch.clone() });
        self.move_to(cell);
    }

    fn move_by(&mut self, way: Direction) {
        let next = self.cursor.shifted(way.offset());
        if self.sketch.size.contains(next) {
            self.move_to(next);
        }
    }

    fn move_to(&mut self, cell: Cell) {
        let (last, to) = (self.cursor, self.nearest(cell));
        self.cursor = to;
        let Some(Stroke { from, before }) = &self.stroke else { return };
        // A shape or a snake follows the cursor, and leaves no trace of where it has been.
        let (tool, from, symmetry) = match (self.brush, self.tool) {
            (Brush::Snake(_), _) => (Tool::Line, to, Symmetry::None),
            (_, Tool::Pen) => (Tool::Pen, last, self.symmetry),
            (_, shape) => (shape, *from, self.symmetry),
        };
        if tool != Tool::Pen {
            self.sketch = before.clone();
        }
        for cell in tool.cells(from, to) {
            // The author's own cell comes last, so that on an axis it wins over its images.
            for flip in symmetry.flips().iter().rev() {
                let cell = flip.of_cell(cell, self.sketch.size);
                self.brush.flipped(*flip).paint(&mut self.sketch, cell);
            }
        }
    }

    fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.sketch = stroke.before;
        }
    }

    /// A slider's changes all start from where it was taken up, so a board that is shrunk and grown
    /// again loses nothing.
    fn set(&mut self, setting: Setting) -> Result<(), LevelError> {
        self.release();
        let goes_on = self.last_setting.as_ref().is_some_and(|last| setting.goes_on_from(last));
        let base = self.history.last().filter(|_| goes_on).unwrap_or(&self.sketch).clone();
        let mut changed = base.clone();
        setting.apply(&mut changed);
        changed.rules()?;
        if goes_on {
            self.history.forget_last();
        }
        let is_news = changed != base;
        self.sketch = changed;
        self.remember(base);
        self.last_setting = is_news.then_some(setting);
        Ok(())
    }

    fn remember(&mut self, before: Sketch) {
        if before != self.sketch {
            self.history.push(before);
            self.last_setting = None;
        }
    }

    fn nearest(&self, cell: Cell) -> Cell {
        let Size { cols, rows } = self.sketch.size;
        Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1))
    }

    /// The board may have shrunk, and snakes may have gone.
    fn keep_to_sketch(&mut self) {
        self.cursor = self.nearest(self.cursor);
        if let Brush::Snake(seat) = &mut self.brush {
            *seat = self.sketch.starts.len().min(*seat);
        }
    }
}
