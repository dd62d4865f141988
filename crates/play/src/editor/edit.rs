use engine::{Cell, Direction};

use super::brush::Brush;
use super::setting::Setting;
use super::symmetry::Symmetry;
use super::tool::Tool;
use super::viewport::ViewChange;

/// One thing that the author does.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    PickBrush(Brush),
    /// Take the eraser, or else the brush from before it.
    ToggleEraser,
    /// Take the brush that would paint what the cursor is on.
    PickUp,
    PickTool(Tool),
    PickSymmetry(Symmetry),
    /// Begin a stroke here.
    Press(Cell),
    /// Begin a stroke that erases, whatever the brush.
    PressEraser(Cell),
    /// Move the cursor, and with it the end of any stroke.
    MoveTo(Cell),
    /// Move the cursor, and bring it into view.
    Reveal(Cell),
    Move(Direction),
    /// Hide the cursor until it next moves, since no pointer is over the board.
    HideCursor,
    Release,
    /// Drop the stroke, as if it had not begun.
    Cancel,
    /// Use the tool from the keyboard: on the cursor's cell, or else for one end of a shape.
    Paint,
    /// Move the cursor with the pen down.
    MoveAndPaint(Direction),
    /// Clear the cursor's cell, whatever the brush.
    Erase,
    Set(Setting),
    View(ViewChange),
    Undo,
    Redo,
}
