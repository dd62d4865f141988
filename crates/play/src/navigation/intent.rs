use std::sync::Arc;

use super::dialog::Question;
use super::screen::Screen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NavigationIntent {
    Show(Screen),
    /// Leave the dialog or the screen. To a question, it means no.
    Back,
    ToggleHelp,
    Ask(Question),
    /// Answer the open question with yes.
    Confirm,
    WatchReplay(Arc<str>),
    CloseReplay,
    /// Puts the code of a room in the address, or takes it out.
    SetInvitation(Option<String>),
    ToggleView,
    /// The 3D view cannot be drawn.
    FallBackToFlat,
}
