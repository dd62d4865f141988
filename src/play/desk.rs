use super::profile::SketchId;
use crate::editor::Editor;

/// The level that is open in the editor.
pub struct Desk {
    pub id: SketchId,
    pub editor: Editor,
}
