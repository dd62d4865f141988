//! Binding other keys.

use super::bindings::Bindings;
use super::key_press::KeyPress;
use crate::context::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RebindIntent {
    /// Wait for a key to put in this slot of the bindings, or with `None` stop waiting.
    Listen(Option<usize>),
    Bind {
        code: String,
        key: String,
    },
    /// Move this seat to a group of keys that nobody else steers with.
    GiveFreeKeys(usize),
    ResetAll,
}

#[derive(Default)]
pub struct Rebinding {
    slot: Option<usize>,
    conflict: String,
}

impl Rebinding {
    /// The binding that waits for its new key.
    pub fn slot(&self) -> Option<usize> {
        self.slot
    }

    /// Why the last key could not be bound.
    pub fn conflict(&self) -> &str {
        &self.conflict
    }

    pub(crate) fn apply(&mut self, intent: RebindIntent, context: &mut Context) {
        match intent {
            RebindIntent::Listen(slot) => *self = Self { slot, conflict: String::new() },
            RebindIntent::Bind { code, key } => {
                let Some(slot) = self.slot.take() else { return };
                let mut bindings = context.profile.settings().bindings.clone();
                match bindings.rebind(slot, KeyPress { code: &code, key: &key }) {
                    Ok(()) => context.profile.change_settings(|all| all.bindings = bindings),
                    Err(conflict) => self.conflict = conflict,
                }
                if context.profile.settings().bindings.is_mislabelled(&code, &key) {
                    context.profile.learn_key_label(code, key);
                }
            }
            RebindIntent::GiveFreeKeys(seat) => {
                let free = context.profile.settings().bindings.with_free_keys_for(seat);
                if let Some(bindings) = free {
                    context.profile.change_settings(|all| all.bindings = bindings);
                }
            }
            RebindIntent::ResetAll => {
                *self = Self::default();
                context.profile.change_settings(|all| all.bindings = Bindings::default());
            }
        }
    }
}
