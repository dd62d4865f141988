use engine::{Cell, Direction};

use super::brush::Brush;
use super::setting::Setting;
use super::symmetry::Symmetry;
use super::tool::Tool;

/// One thing that the author does.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    PickBrush(Brush),
    PickTool(Tool),
    PickSymmetry(Symmetry),
    /// Begin a stroke here.
    Press(Cell),
    /// Move the cursor, and with it the end of any stroke.
    MoveTo(Cell),
    Move(Direction),
    Release,
    /// Drop the stroke, as if it had not begun.
    Cancel,
    /// Paint from the keyboard: the cursor's cell with the pen, or else one end of a shape.
    Paint,
    /// Move the cursor with the pen down.
    MoveAndPaint(Direction),
    /// Clear the cursor's cell, whatever the brush.
    Erase,
    Set(Setting),
    Undo,
    Redo,
}
