use engine::level::{Goal, LevelError, Sketch, Thing};
use engine::{Cell, Direction, Size};
use words::t;

use super::brush::Brush;
use super::edit::Edit;
use super::setting::Setting;
use super::symmetry::Symmetry;
use super::tool::Tool;
use super::undo::UndoStack;

/// The level editor. Its sketch may have any flaw in its picture, but never one in its settings.
pub struct Editor {
    sketch: Sketch,
    brush: Brush,
    tool: Tool,
    symmetry: Symmetry,
    cursor: Cell,
    stroke: Option<Stroke>,
    history: UndoStack,
    /// The last change, if it was a setting. Further changes to that setting are undone with it.
    last_setting: Option<Setting>,
}

/// A stroke that has been pressed and not yet released.
struct Stroke {
    from: Cell,
    before: Sketch,
}

impl Default for Editor {
    /// Starts with a board that can be played as it is.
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

    /// The sketch, with any stroke that is being made.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// The sketch, without any stroke that is being made.
    pub fn committed_sketch(&self) -> &Sketch {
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

    /// Says what the cursor is on, such as "Row 3, column 5: block".
    pub fn describe_cursor(&self) -> String {
        let Cell { row, col } = self.cursor;
        let contents = Brush::at(&self.sketch, self.cursor).description();
        t!(brush_at_cursor, row = row + 1, column = col + 1, contents)
    }

    /// # Errors
    ///
    /// A setting that does not go with the others is refused, and changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<(), LevelError> {
        match edit {
            Edit::PickBrush(brush) => self.brush = brush,
            Edit::PickTool(tool) => self.tool = tool,
            Edit::PickSymmetry(symmetry) => self.symmetry = symmetry,
            Edit::Press(cell) => self.press(cell),
            Edit::MoveTo(cell) => self.move_to(cell),
            Edit::Move(direction) => self.move_by(direction),
            Edit::Release => self.release(),
            Edit::Cancel => self.cancel(),
            Edit::Paint if self.is_in_stroke() => self.release(),
            Edit::Paint => {
                self.press(self.cursor);
                if !self.draws_shapes() {
                    self.release();
                }
            }
            Edit::MoveAndPaint(direction) if self.is_in_stroke() => self.move_by(direction),
            Edit::MoveAndPaint(direction) => {
                self.press(self.cursor);
                self.move_by(direction);
                if !self.draws_shapes() {
                    self.release();
                }
            }
            Edit::Erase => {
                let selected = std::mem::replace(&mut self.brush, Brush::Floor);
                self.press(self.cursor);
                self.release();
                self.brush = selected;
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
        self.clamp_to_sketch();
        Ok(())
    }

    /// Replaces the sketch, in a way that can be undone.
    pub fn replace(&mut self, sketch: Sketch) {
        self.cancel();
        let before = std::mem::replace(&mut self.sketch, sketch);
        self.push_undo(before);
        self.clamp_to_sketch();
    }

    fn draws_shapes(&self) -> bool {
        self.tool != Tool::Pen && !matches!(self.brush, Brush::Snake(_))
    }

    fn press(&mut self, cell: Cell) {
        self.cancel();
        self.cursor = self.nearest_on_board(cell);
        self.stroke = Some(Stroke { from: self.cursor, before: self.sketch.clone() });
        self.move_to(cell);
    }

    fn move_by(&mut self, direction: Direction) {
        let next = self.cursor.shifted(direction.offset());
        if self.sketch.size.contains(next) {
            self.move_to(next);
        }
    }

    fn move_to(&mut self, cell: Cell) {
        let (last, to) = (self.cursor, self.nearest_on_board(cell));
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
            // The author's own cell comes last, so that on an axis it wins over its mirror images.
            for flip in symmetry.flips().iter().rev() {
                let cell = flip.apply(cell, self.sketch.size);
                self.brush.flipped(*flip).paint(&mut self.sketch, cell);
            }
        }
    }

    fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.push_undo(stroke.before);
        }
    }

    fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.sketch = stroke.before;
        }
    }

    /// A slider's changes all start from the sketch before the drag, so a board that is shrunk and
    /// grown again loses nothing.
    fn set(&mut self, setting: Setting) -> Result<(), LevelError> {
        self.release();
        let is_same_change = self.last_setting.as_ref().is_some_and(|last| setting.continues(last));
        let base = self.history.last().filter(|_| is_same_change).unwrap_or(&self.sketch).clone();
        let mut changed = base.clone();
        setting.apply(&mut changed);
        changed.rules()?;
        if is_same_change {
            self.history.forget_last();
        }
        let has_changed = changed != base;
        self.sketch = changed;
        self.push_undo(base);
        self.last_setting = has_changed.then_some(setting);
        Ok(())
    }

    fn push_undo(&mut self, before: Sketch) {
        if before != self.sketch {
            self.history.push(before);
            self.last_setting = None;
        }
    }

    fn nearest_on_board(&self, cell: Cell) -> Cell {
        let Size { cols, rows } = self.sketch.size;
        Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1))
    }

    /// Keeps the cursor and the brush valid, after the board has shrunk or snakes have gone.
    fn clamp_to_sketch(&mut self) {
        self.cursor = self.nearest_on_board(self.cursor);
        if let Brush::Snake(seat) = &mut self.brush {
            *seat = self.sketch.starts.len().min(*seat);
        }
    }
}
