//! The address bar, and the entries that Back and Forward go through.

use js_sys::{Object, Reflect};
use play::navigation::{HistoryEntry, HistoryMove};
use wasm_bindgen::JsValue;

use super::dom::{now, window};

/// The game keeps to this field of `history.state`, since the page's own script uses others.
const FIELD: &str = "game";
/// The page's script takes this field for a `lang=`, so that a reload is still the same visit.
const LANGUAGE_FIELD: &str = "language";
/// A browser may ignore a page that writes too often. No back stack needs this many entries.
const MAX_WRITES: usize = 8;
/// A browser may also ignore a request to go back, so the wait for that has a limit.
const BACK_TIMEOUT_MILLIS: f64 = 2_000.0;

/// The state of the current entry.
pub fn state() -> Option<String> {
    Reflect::get(&window().history().ok()?.state().ok()?, &FIELD.into()).ok()?.as_string()
}

/// Keeps the browser's history in step with the game's back stack.
#[derive(Default)]
pub struct History {
    /// When the game asked the browser to go back. The next `popstate` event completes that.
    back_requested_at: Option<f64>,
}

impl History {
    /// Says whether the player caused this `popstate` event, rather than the game.
    pub fn handle_popstate(&mut self) -> bool {
        let was_going_back = self.is_going_back();
        self.back_requested_at = None;
        !was_going_back
    }

    fn is_going_back(&self) -> bool {
        self.back_requested_at.is_some_and(|then| now() - then < BACK_TIMEOUT_MILLIS)
    }

    /// Brings the history closer to ending in `entry`. Call it again after each `popstate`.
    ///
    /// A sandboxed frame may refuse, and the game then plays on without an address.
    pub fn sync(
        &mut self,
        entry: &HistoryEntry,
        address: &str,
        language: &str,
    ) -> Result<(), JsValue> {
        let state_object = |state: &str| state_object(state, language);
        let history = window().history()?;
        // A frame's entries would pile up in its host's history.
        if window().parent()? != Some(window()) {
            return history.replace_state_with_url(
                &state_object(&entry.to_state())?,
                "",
                Some(address),
            );
        }
        if self.is_going_back() {
            return Ok(());
        }
        for _ in 0..MAX_WRITES {
            let (state, is_new, is_last) = match entry.next_move(state().as_deref()) {
                HistoryMove::Write { state, is_new, is_last } => (state, is_new, is_last),
                HistoryMove::Back(entries) if entries < history.length()? as usize => {
                    history.go_with_delta(-(entries as i32))?;
                    self.back_requested_at = Some(now());
                    return Ok(());
                }
                // The browser has forgotten the entries before this one.
                HistoryMove::Back(_) => (entry.to_state(), false, true),
            };
            if is_new {
                history.push_state_with_url(&state_object(&state)?, "", Some(address))?;
            } else {
                history.replace_state_with_url(&state_object(&state)?, "", Some(address))?;
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }
}

fn state_object(state: &str, language: &str) -> Result<JsValue, JsValue> {
    let object = Object::new();
    Reflect::set(&object, &FIELD.into(), &state.into())?;
    Reflect::set(&object, &LANGUAGE_FIELD.into(), &language.into())?;
    Ok(object.into())
}
