//! The address bar, and the entries that Back and Forward go through.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

use super::dom::{now, window};
use crate::play::navigation::{HistoryEntry, HistoryMove};

/// The game's field of `history.state`, which the page's own script uses too.
const FIELD: &str = "game";
/// More than any trail needs. A browser may ignore a page that writes too often.
const MOST_WRITES: usize = 8;
/// It may ignore a request to go back too, which must not be waited for for ever.
const LONGEST_TRIP_MILLIS: f64 = 2_000.0;

/// The state of the present entry.
pub fn state() -> Option<String> {
    Reflect::get(&window().history().ok()?.state().ok()?, &FIELD.into()).ok()?.as_string()
}

/// Keeps the browser's history in step with the game's trail.
#[derive(Default)]
pub struct History {
    /// When it asked the browser to go back, which takes until the next `popstate`.
    departure: Option<f64>,
}

impl History {
    /// Takes a `popstate` event, and says whether it was the player who moved.
    pub fn note_arrival(&mut self) -> bool {
        let was_travelling = self.is_travelling();
        self.departure = None;
        !was_travelling
    }

    fn is_travelling(&self) -> bool {
        self.departure.is_some_and(|then| now() - then < LONGEST_TRIP_MILLIS)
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
        if self.is_travelling() {
            return Ok(());
        }
        for _ in 0..MOST_WRITES {
            let (state, is_new, is_last) = match entry.next_move(state().as_deref()) {
                HistoryMove::Write { state, is_new, is_last } => (state, is_new, is_last),
                HistoryMove::Back(entries) if entries < history.length()? as usize => {
                    history.go_with_delta(-(entries as i32))?;
                    self.departure = Some(now());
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
