/// This is more than the twists can report in one step.
const MAX_EVENTS: usize = 6;

/// What one call of [`Game::step`](super::Game::step) did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whether a step was taken. It is not when the snake waits or the game is already over.
    pub taken: bool,
    /// The snake ate an apple and grew.
    pub ate: bool,
    events: [Option<&'static Event>; MAX_EVENTS],
}

#[doc(hidden)]
impl Step {
    /// What the twists reported, in order.
    pub fn events(self) -> impl Iterator<Item = &'static Event> {
        self.events.into_iter().flatten()
    }

    /// The event that most deserves a sound and a banner, if any does.
    pub fn highlight(self) -> Option<&'static Event> {
        self.events()
            .filter(|event| event.banner_kind.is_some())
            .max_by_key(|event| event.banner_kind)
    }

    /// Whether the head is now somewhere that the player has to find.
    pub fn disorients(self) -> bool {
        self.events().any(|event| event.disorients)
    }

    /// Adds `event`, unless the step has it already.
    pub(crate) fn report(&mut self, event: &'static Event) {
        let mut slots = self.events.iter_mut();
        if let Some(slot) = slots.find(|slot| slot.is_none_or(|old| old == event)) {
            *slot = Some(event);
        }
    }
}

/// Something that a twist did, which the player is told of. List each in `testing/registry.rs`.
#[derive(Debug, PartialEq, Eq)]
pub struct Event {
    /// The key of its message, which no other event has.
    pub id: &'static str,
    /// It is `None` for an event that is only spoken, and has no banner or sound.
    pub banner_kind: Option<BannerKind>,
    /// The head has jumped, so queued turns no longer mean anything.
    pub(crate) disorients: bool,
}

impl Event {
    /// An event that only a screen reader reports, when the player has time to listen.
    pub(crate) const fn spoken(id: &'static str) -> Self {
        Self { id, banner_kind: None, disorients: false }
    }

    /// An event that is worth a banner and a sound during play.
    pub(crate) const fn with_banner(kind: BannerKind, id: &'static str) -> Self {
        Self { id, banner_kind: Some(kind), disorients: false }
    }
}

/// What sort of news a banner brings, from the least important to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BannerKind {
    Mishap,
    Prize,
    Milestone,
}
