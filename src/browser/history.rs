//! The address bar, and the entries that Back and Forward go through.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

use super::dom::window;
use crate::play::navigation::{HistoryEntry, HistoryMove};

/// The game's field of `history.state`, which the page's own script uses too.
const FIELD: &str = "game";
/// More than any trail needs. A browser may ignore a page that writes too often.
const MOST_WRITES: usize = 8;

/// The state of the present entry.
pub fn state() -> Option<String> {
    Reflect::get(&window().history().ok()?.state().ok()?, &FIELD.into()).ok()?.as_string()
}

/// Keeps the browser's history in step with the game's trail.
#[derive(Default)]
pub struct History {
    /// It has asked the browser to go back, which takes until the next `popstate`.
    is_travelling: bool,
}

impl History {
    /// Takes a `popstate` event, and says whether it was the player who moved.
    pub fn note_arrival(&mut self) -> bool {
        !std::mem::take(&mut self.is_travelling)
    }

    /// Moves toward `entry`. It has to be called again after each `popstate`.
    ///
    /// A sandboxed frame may refuse, and the game then plays on without an address.
    pub fn show(&mut self, entry: &HistoryEntry, address: &str) -> Result<(), JsValue> {
        let history = window().history()?;
        // A frame's entries would pile up in its host's history.
        if window().parent()? != Some(window()) {
            return history.replace_state_with_url(&wrapped(&entry.to_state())?, "", Some(address));
        }
        if self.is_travelling {
            return Ok(());
        }
        for _ in 0..MOST_WRITES {
            let (state, is_new, is_last) = match entry.next_move(state().as_deref()) {
                HistoryMove::Write { state, is_new, is_last } => (state, is_new, is_last),
                HistoryMove::Back(entries) if entries < history.length()? as usize => {
                    history.go_with_delta(-(entries as i32))?;
                    self.is_travelling = true;
                    return Ok(());
                }
                // The browser has forgotten the entries before this one.
                HistoryMove::Back(_) => (entry.to_state(), false, true),
            };
            if is_new {
                history.push_state_with_url(&wrapped(&state)?, "", Some(address))?;
            } else {
                history.replace_state_with_url(&wrapped(&state)?, "", Some(address))?;
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }
}

fn wrapped(state: &str) -> Result<JsValue, JsValue> {
    let object = Object::new();
    Reflect::set(&object, &FIELD.into(), &state.into())?;
    Ok(object.into())
}
