//! What the person at this device does.

use super::input::Intent;
use super::state::{Role, Room};
use crate::message::Message;
use crate::rollback::Rival;
use crate::timing::Millis;

/// This is longer than the gap that receivers insist on, so that jitter hides no emote.
const SENT_EMOTE_GAP: Millis = 1_000;

impl Room {
    pub(super) fn carry_out(&mut self, intent: Intent, rival: Rival) {
        match intent {
            Intent::Steer(way) => self.session.iter_mut().for_each(|session| session.steer(way)),
            Intent::Emote(emote) if self.now - self.emoted_at >= SENT_EMOTE_GAP => {
                self.emoted_at = self.now;
                self.send_to_members(&Message::Emote(emote));
                self.show_emote(self.me, emote);
            }
            Intent::Emote(_) => {}
            Intent::SetProfile(profile) => {
                self.send_to_host(&Message::Profile(profile.clone()));
                self.set_profile(self.me, profile.clone());
                self.device.profile = profile;
            }
            Intent::SetBusy(is_busy) => self.set_away(is_busy, self.is_hidden),
            Intent::SetHidden(is_hidden) => self.set_away(self.is_busy, is_hidden),
            Intent::Leave => {
                self.send_to_members(&Message::Leave);
                self.role = Role::Closed(None);
            }
            Intent::Rematch if !self.is_host() => self.send_to_host(&Message::Rematch),
            _ if !self.is_host() => {}
            Intent::Rematch | Intent::Start => self.start_match(rival),
            Intent::Stop => self.stop_match(),
            Intent::SetSettings(settings) => self.edit_lobby(|lobby| lobby.settings = settings),
            Intent::SetLocked(is_locked) => self.edit_lobby(|lobby| lobby.is_locked = is_locked),
            Intent::Remove(id) => self.remove(id),
        }
    }

    fn set_away(&mut self, is_busy: bool, is_hidden: bool) {
        let was_away = self.is_away();
        (self.is_busy, self.is_hidden) = (is_busy, is_hidden);
        if was_away && !self.is_away() {
            self.session.iter_mut().for_each(|session| session.come_back());
        }
    }
}
