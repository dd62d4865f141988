use engine::level::{Goal, LevelError, Sketch, Thing};
use engine::{Cell, Direction, Size};
use words::t;

use super::brush::{Brush, follow_drawn_apples};
use super::drawing::Drawing;
use super::edit::Edit;
use super::setting::Setting;
use super::stroke::Stroke;
use super::symmetry::Symmetry;
use super::tool::Tool;
use super::undo::UndoStack;
use super::viewport::{Placement, Viewport};

/// The level editor. Its sketch may have any flaw in its picture, but never one in its settings.
pub struct Editor {
    drawing: Drawing,
    brush: Brush,
    /// The brush to go back to from the eraser.
    last_brush: Brush,
    tool: Tool,
    /// The tool to go back to from one that does not paint.
    last_tool: Tool,
    symmetry: Symmetry,
    cursor: Cell,
    shows_cursor: bool,
    viewport: Viewport,
    stroke: Option<Stroke>,
    history: UndoStack,
    /// The last change, if it was a setting. Further changes to that setting are undone with it.
    last_setting: Option<Setting>,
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

/// What the editor holds.
impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        Self::of_drawing(sketch.into())
    }

    pub(super) fn of_drawing(drawing: Drawing) -> Self {
        let (size, brush) = (drawing.sketch.size, Brush::Thing(Thing::BLOCK));
        Self {
            drawing,
            brush,
            last_brush: brush,
            tool: Tool::Pen,
            last_tool: Tool::Pen,
            symmetry: Symmetry::None,
            cursor: Cell::new(size.rows / 2, size.cols / 2),
            shows_cursor: false,
            viewport: Viewport::new(size),
            stroke: None,
            history: UndoStack::default(),
            last_setting: None,
        }
    }

    /// The sketch, with any stroke that is being made.
    pub fn sketch(&self) -> &Sketch {
        &self.drawing.sketch
    }

    /// The sketch, without any stroke that is being made.
    pub fn committed_sketch(&self) -> &Sketch {
        self.stroke.as_ref().map_or(self.sketch(), |stroke| &stroke.before)
    }

    pub(super) fn committed_drawing(&self) -> Drawing {
        Drawing { sketch: self.committed_sketch().clone(), uncut: self.drawing.uncut.clone() }
    }

    /// Whether a larger board would show more of what was drawn.
    pub fn has_cut_off_part(&self) -> bool {
        self.drawing.uncut.is_some()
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

    /// The cursor, if a pointer is over it or the keys have moved it.
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.shows_cursor.then_some(self.cursor)
    }

    pub fn placement(&self) -> Placement {
        self.viewport.placement()
    }

    pub(super) fn viewport(&self) -> &Viewport {
        &self.viewport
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

    /// The sketch as a press at the cursor would leave it. A fill would cover too much to help.
    pub fn preview(&self) -> Option<Sketch> {
        let cell = self.shown_cursor().filter(|_| self.tool.paints() && !self.is_in_stroke())?;
        let mut sketch = self.sketch().clone();
        Stroke::new(sketch.clone(), self.brush, Tool::Pen, self.symmetry, cell)
            .extend(&mut sketch, cell);
        Some(sketch)
    }

    /// Says what the cursor is on, such as "Row 3, column 5: block".
    pub fn describe_cursor(&self) -> String {
        let Cell { row, col } = self.cursor;
        let contents = Brush::at(self.sketch(), self.cursor).description();
        t!(brush_at_cursor, row = row + 1, column = col + 1, contents)
    }
}

/// Changing it.
impl Editor {
    /// # Errors
    ///
    /// A setting that does not go with the others is refused, and changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<(), LevelError> {
        match edit {
            Edit::PickBrush(brush) => self.pick_brush(brush),
            Edit::ToggleEraser if self.brush == Brush::Floor => self.pick_brush(self.last_brush),
            Edit::ToggleEraser => self.pick_brush(Brush::Floor),
            Edit::PickUp => self.pick_up(),
            Edit::PickTool(tool) => self.pick_tool(tool),
            Edit::PickSymmetry(symmetry) => self.symmetry = symmetry,
            Edit::Press(cell) => self.press(cell, self.brush, self.tool),
            Edit::PressEraser(cell) => self.press(cell, Brush::Floor, self.tool),
            Edit::MoveTo(cell) => self.move_to(cell),
            Edit::Reveal(cell) => self.reveal(cell),
            Edit::Move(direction) => self.move_by(direction),
            Edit::HideCursor => self.shows_cursor = false,
            Edit::Release => self.release(),
            Edit::Cancel => self.cancel(),
            Edit::Paint if self.is_in_stroke() => self.release(),
            Edit::Paint if self.tool == Tool::Picker => self.pick_up(),
            Edit::Paint => self.paint_by_key(None),
            Edit::MoveAndPaint(direction) if self.is_in_stroke() => self.move_by(direction),
            Edit::MoveAndPaint(direction) => self.paint_by_key(Some(direction)),
            Edit::Erase => {
                self.press(self.cursor, Brush::Floor, Tool::Pen);
                self.release();
            }
            Edit::Set(setting) => self.set(setting)?,
            Edit::View(change) => self.viewport.apply(change),
            Edit::Undo if self.is_in_stroke() => self.cancel(),
            Edit::Undo => {
                self.history.undo(&mut self.drawing);
                self.last_setting = None;
            }
            Edit::Redo => {
                self.cancel();
                self.history.redo(&mut self.drawing);
            }
        }
        self.clamp_to_sketch();
        Ok(())
    }

    /// Replaces the drawing, in a way that can be undone.
    pub(super) fn replace(&mut self, drawing: Drawing) {
        self.cancel();
        let before = std::mem::replace(&mut self.drawing, drawing);
        self.push_undo(before);
        self.clamp_to_sketch();
    }

    /// Whoever picks a brush wants to paint with it.
    fn pick_brush(&mut self, brush: Brush) {
        (self.brush, self.tool) = (brush, self.last_tool);
        if brush != Brush::Floor {
            self.last_brush = brush;
        }
    }

    fn pick_up(&mut self) {
        self.pick_brush(Brush::at(self.sketch(), self.cursor).in_palette(self.cursor));
    }

    fn pick_tool(&mut self, tool: Tool) {
        self.tool = tool;
        if tool.paints() {
            self.last_tool = tool;
        }
    }

    /// A shape stays open until its other end is given.
    fn paint_by_key(&mut self, direction: Option<Direction>) {
        self.reveal(self.cursor);
        if self.tool.paints() {
            self.press(self.cursor, self.brush, self.tool);
        }
        if let Some(direction) = direction {
            self.move_by(direction);
        }
        if !self.stroke.as_ref().is_some_and(Stroke::is_shape) {
            self.release();
        }
    }

    fn press(&mut self, cell: Cell, brush: Brush, tool: Tool) {
        self.cancel();
        let from = self.nearest_on_board(cell);
        self.stroke = Some(Stroke::new(self.sketch().clone(), brush, tool, self.symmetry, from));
        self.move_to(from);
    }

    fn move_by(&mut self, direction: Direction) {
        let next = self.cursor.shifted(direction.offset());
        self.reveal(if self.sketch().size.contains(next) { next } else { self.cursor });
    }

    fn reveal(&mut self, cell: Cell) {
        self.move_to(cell);
        self.viewport.reveal(self.cursor);
    }

    fn move_to(&mut self, cell: Cell) {
        (self.cursor, self.shows_cursor) = (self.nearest_on_board(cell), true);
        if let Some(stroke) = &mut self.stroke {
            stroke.extend(&mut self.drawing.sketch, self.cursor);
        }
    }

    fn release(&mut self) {
        if let Some(Stroke { before, .. }) = self.stroke.take() {
            follow_drawn_apples(&before, &mut self.drawing.sketch);
            self.push_undo(Drawing { sketch: before, uncut: self.drawing.uncut.clone() });
        }
    }

    fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.drawing.sketch = stroke.before;
        }
    }

    /// All the values that are typed into one field start from the drawing before the first.
    fn set(&mut self, setting: Setting) -> Result<(), LevelError> {
        self.release();
        let is_same_change = self.last_setting.as_ref().is_some_and(|last| setting.continues(last));
        let base = self.history.last().filter(|_| is_same_change).unwrap_or(&self.drawing).clone();
        let mut changed = base.clone();
        setting.apply(&mut changed);
        if !matches!(setting, Setting::Goal(_)) {
            follow_drawn_apples(&base.sketch, &mut changed.sketch);
        }
        changed.sketch.rules()?;
        if is_same_change {
            self.history.forget_last();
        }
        let has_changed = changed != base;
        self.drawing = changed;
        self.push_undo(base);
        self.last_setting = has_changed.then_some(setting);
        Ok(())
    }

    fn push_undo(&mut self, before: Drawing) {
        if before != self.drawing {
            self.history.push(before);
            self.last_setting = None;
        }
    }

    fn nearest_on_board(&self, cell: Cell) -> Cell {
        let Size { cols, rows } = self.sketch().size;
        Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1))
    }

    /// Keeps the cursor, the view and the brush valid, after the board has shrunk or snakes have
    /// gone.
    fn clamp_to_sketch(&mut self) {
        self.cursor = self.nearest_on_board(self.cursor);
        self.viewport.follow_board(self.drawing.sketch.size);
        if let Brush::Snake(seat) = &mut self.brush {
            *seat = self.drawing.sketch.starts.len().min(*seat);
        }
    }
}
