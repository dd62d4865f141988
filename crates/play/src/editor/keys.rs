//! The editor's keys.

use engine::Direction;

use super::edit::Edit;
use super::state::Editor;
use super::tool::Tool;

pub struct Keystroke<'a> {
    pub key: &'a str,
    pub has_shift: bool,
    /// Control or Meta is held.
    pub is_shortcut: bool,
}

impl Keystroke<'_> {
    /// The edit that the key makes wherever the focus is, except in a text field.
    pub fn global_edit(&self) -> Option<Edit> {
        match &*self.key.to_ascii_lowercase() {
            "z" if self.is_shortcut && !self.has_shift => Some(Edit::Undo),
            "z" | "y" if self.is_shortcut => Some(Edit::Redo),
            _ => None,
        }
    }

    /// The edit that the key makes while the drawing has the focus.
    pub fn drawing_edit(&self, editor: &Editor) -> Option<Edit> {
        let step = if self.has_shift { Edit::MoveAndPaint } else { Edit::Move };
        Some(match &*self.key.to_ascii_lowercase() {
            _ if self.is_shortcut => return None,
            "arrowup" => step(Direction::Up),
            "arrowright" => step(Direction::Right),
            "arrowdown" => step(Direction::Down),
            "arrowleft" => step(Direction::Left),
            " " | "enter" => Edit::Paint,
            "delete" | "backspace" => Edit::Erase,
            "escape" if editor.is_in_stroke() => Edit::Cancel,
            "p" => Edit::PickTool(Tool::Pen),
            "l" => Edit::PickTool(Tool::Line),
            "r" => Edit::PickTool(Tool::Rectangle),
            "f" => Edit::PickTool(Tool::Filled),
            _ => return None,
        })
    }
}
