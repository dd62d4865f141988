//! The editor's keys.

use engine::Direction;

use super::edit::Edit;
use super::state::Editor;
use super::tool::Tool;
use super::viewport::ViewChange;
use crate::input::KeyPress;

#[derive(Clone, Copy, Default)]
pub struct Keystroke<'a> {
    pub key: &'a str,
    pub code: &'a str,
    pub has_shift: bool,
    pub has_alt: bool,
    /// Control or Meta is held.
    pub is_shortcut: bool,
    pub is_repeat: bool,
}

/// What has the focus, as far as that decides what a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Drawing,
    /// A field for a number, whose changes are undone like any other.
    Number,
    /// A field for text, which has an undo of its own.
    Text,
    Elsewhere,
}

impl Keystroke<'_> {
    pub fn edit(&self, editor: &Editor, focus: Focus) -> Option<Edit> {
        // Windows reports AltGr, which types letters, as Control with Alt.
        let edit = match focus {
            _ if self.has_alt => None,
            Focus::Text => None,
            _ if self.is_shortcut => self.history_edit(),
            Focus::Number => None,
            Focus::Drawing => self.cursor_edit().or_else(|| self.tool_edit(editor)),
            Focus::Elsewhere => self.tool_edit(editor),
        };
        // The Enter that opened the editor may still be held.
        edit.filter(|edit| !(self.is_repeat && matches!(edit, Edit::Paint | Edit::ToggleEraser)))
    }

    fn history_edit(&self) -> Option<Edit> {
        match self.character()? {
            'z' if !self.has_shift => Some(Edit::Undo),
            'z' | 'y' => Some(Edit::Redo),
            _ => None,
        }
    }

    fn cursor_edit(&self) -> Option<Edit> {
        let step = if self.has_shift { Edit::MoveAndPaint } else { Edit::Move };
        Some(match self.key {
            "ArrowUp" => step(Direction::Up),
            "ArrowRight" => step(Direction::Right),
            "ArrowDown" => step(Direction::Down),
            "ArrowLeft" => step(Direction::Left),
            " " | "Enter" => Edit::Paint,
            "Delete" | "Backspace" => Edit::Erase,
            _ => return None,
        })
    }

    fn tool_edit(&self, editor: &Editor) -> Option<Edit> {
        if self.key == "Escape" {
            return editor.is_in_stroke().then_some(Edit::Cancel);
        }
        Some(match self.character()? {
            'e' => Edit::ToggleEraser,
            '+' | '=' => Edit::View(ViewChange::ZoomIn),
            '-' => Edit::View(ViewChange::ZoomOut),
            '0' => Edit::View(ViewChange::Fit),
            key => Edit::PickTool(Tool::ALL.into_iter().find(|tool| tool.key() == key)?),
        })
    }

    fn character(&self) -> Option<char> {
        KeyPress { code: self.code, key: self.key }.character()?.chars().next()
    }
}
