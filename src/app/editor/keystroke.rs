use leptos::ev::KeyboardEvent;
use play::editor::Keystroke;

/// Passes `event` to `read` as a [`Keystroke`], which only borrows the name of its key.
pub fn with_keystroke<T>(event: &KeyboardEvent, read: impl FnOnce(Keystroke<'_>) -> T) -> T {
    let is_shortcut = event.ctrl_key() || event.meta_key();
    read(Keystroke { key: &event.key(), has_shift: event.shift_key(), is_shortcut })
}
