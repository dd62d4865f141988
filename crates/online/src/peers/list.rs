use super::link::Link;
use super::pulse::{Pulse, Stance};
use crate::identity::{MemberId, PeerId};
use crate::timing::{DOUBT, Millis};

/// Peers beyond this many are not listened to.
const MAX_LINKS: usize = 64;

/// Every link. A member has at most one.
#[derive(Clone, Default)]
pub struct Peers {
    pub links: Vec<Link>,
}

/// A peer that has proved who it is, and is being heard.
#[derive(Clone, Copy)]
pub struct Contact<'a> {
    pub id: MemberId,
    pub pulse: &'a Pulse,
    pub link: &'a Link,
}

impl Peers {
    /// Opens a link, and says whether there was room for it.
    pub fn open(&mut self, peer: &PeerId, now: Millis) -> bool {
        self.close(peer);
        self.links.retain(|link| link.is_open || now - link.heard_at < DOUBT);
        let has_room = self.links.len() < MAX_LINKS;
        if has_room {
            self.links.push(Link::new(peer.clone(), now));
        }
        has_room
    }

    pub fn close(&mut self, peer: &PeerId) {
        if let Some(link) = self.get_mut(peer) {
            link.is_open = false;
        }
    }

    /// Ends a link, and keeps no record of it. All that its peer sends after this is ignored.
    pub fn forget(&mut self, peer: &PeerId) {
        self.links.retain(|link| link.peer != *peer);
    }

    pub fn get_mut(&mut self, peer: &PeerId) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.is_open && link.peer == *peer)
    }

    pub fn of_member(&self, id: MemberId) -> Option<&Link> {
        self.links.iter().find(|link| link.member == Some(id))
    }

    pub fn contacts(&self, now: Millis) -> impl Iterator<Item = Contact<'_>> {
        let heard = self.links.iter().filter(move |link| !link.is_silent(now));
        heard.filter_map(|link| {
            Some(Contact { id: link.member?, pulse: link.pulse.as_ref()?, link })
        })
    }

    pub fn contact(&self, id: MemberId, now: Millis) -> Option<Contact<'_>> {
        self.contacts(now).find(|contact| contact.id == id)
    }

    /// A welcome comes before the pulse that says the same, so the last pulse is out of date.
    pub fn note_welcome(&mut self, host: MemberId) {
        let link = self.links.iter_mut().find(|link| link.member == Some(host));
        if let Some(pulse) = link.and_then(|link| link.pulse.as_mut()) {
            pulse.stance = Stance::Hosts { serves_you: true };
        }
    }

    /// Leaves out of each peer's silence a time in which this device was not listening.
    pub fn discount_silence(&mut self, millis: Millis) {
        self.links.iter_mut().for_each(|link| link.heard_at += millis);
    }
}
