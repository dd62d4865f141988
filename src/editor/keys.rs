//! The editor's keys.

use super::{Edit, Editor, Tool};
use crate::game::Direction;

pub struct Keystroke<'a> {
    pub key: &'a str,
    pub has_shift: bool,
    /// Control or Meta is held.
    pub is_shortcut: bool,
}

impl Keystroke<'_> {
    /// What it does wherever focus is, short of a text field.
    pub fn anywhere(&self) -> Option<Edit> {
        match &*self.key.to_ascii_lowercase() {
            "z" if self.is_shortcut && !self.has_shift => Some(Edit::Undo),
            "z" | "y" if self.is_shortcut => Some(Edit::Redo),
            _ => None,
        }
    }

    /// What it does while the drawing has focus.
    pub fn on_drawing(&self, editor: &Editor) -> Option<Edit> {
        let key = self.key.to_ascii_lowercase();
        let is_arrow = |way: &Direction| key.strip_prefix("arrow") == Some(way.name());
        let arrow = Direction::ALL.into_iter().find(is_arrow);
        match &*key {
            _ if self.is_shortcut => None,
            " " | "enter" => Some(Edit::Mark),
            "delete" | "backspace" => Some(Edit::Erase),
            "escape" if editor.is_in_stroke() => Some(Edit::Cancel),
            "p" | "l" | "r" | "f" => {
                Tool::ALL.into_iter().find(|tool| tool.name().starts_with(&key)).map(Edit::PickTool)
            }
            _ => arrow.map(if self.has_shift { Edit::Trace } else { Edit::Move }),
        }
    }
}
