use super::{Brush, Setting, Symmetry, Tool};
use crate::game::{Cell, Direction};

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
    /// Press and release in one key: the pen marks the cursor's cell, and a shape takes two.
    Mark,
    /// Move the cursor with the pen down.
    Trace(Direction),
    /// Clear the cursor's cell, whatever the brush.
    Erase,
    Set(Setting),
    Undo,
    Redo,
}
