//! Binding other keys, on the Settings screen.

use super::Session;
use crate::play::input::{Bindings, KeyPress};

impl Session<'_> {
    pub(super) fn listen_for_key(&mut self, slot: Option<usize>) {
        self.navigation.rebinding = slot;
        self.navigation.key_conflict.clear();
    }

    pub(super) fn bind_key(&mut self, code: &str, key: &str) {
        let Some(slot) = self.navigation.rebinding.take() else { return };
        let mut bindings = self.profile.settings().bindings.clone();
        match bindings.rebind(slot, KeyPress { code, key }) {
            Ok(()) => self.profile.change_settings(|settings| settings.bindings = bindings),
            Err(conflict) => self.navigation.key_conflict = conflict,
        }
    }

    pub(super) fn reset_keys(&mut self) {
        self.listen_for_key(None);
        self.profile.change_settings(|settings| settings.bindings = Bindings::default());
    }
}
