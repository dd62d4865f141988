//! What the player is still putting together on a screen.

use crate::editor::Editor;
use crate::game::{Setup, Twists};
use crate::play::Choice;
use crate::play::profile::SketchId;

/// Games that are set up but not started. A history entry holds them, so they outlive a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drafts {
    /// The rules on the Custom screen, once the player has changed any.
    pub custom: Option<Setup>,
    /// The match on the Versus screen, once the player has changed it.
    pub lineup: Option<Choice>,
    /// The twists that are picked in the gallery.
    pub mix: Twists,
}

impl Default for Drafts {
    fn default() -> Self {
        Self { custom: None, lineup: None, mix: Twists::NONE }
    }
}

/// The level that is open in the editor.
pub struct OpenSketch {
    pub id: SketchId,
    pub editor: Editor,
}
