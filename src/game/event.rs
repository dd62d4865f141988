/// More than the twists can raise in one step.
const MOST_EVENTS: usize = 6;

/// What one call of [`Game::step`](super::Game::step) did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whether a step was taken. It is not when the snake waits or the game is already over.
    pub taken: bool,
    /// The snake ate an apple and grew.
    pub ate: bool,
    events: [Option<&'static Event>; MOST_EVENTS],
}

impl Step {
    /// What the twists reported, in order.
    pub(crate) fn events(self) -> impl Iterator<Item = &'static Event> {
        self.events.into_iter().flatten()
    }

    /// The event that most deserves a sound and a banner, if any does.
    pub(crate) fn highlight(self) -> Option<&'static Event> {
        self.events().filter(|event| event.fanfare.is_some()).max_by_key(|event| event.fanfare)
    }

    /// Whether the head is now somewhere that the player has to find.
    pub(crate) fn disorients(self) -> bool {
        self.events().any(|event| event.disorients)
    }

    /// Adds `event`, unless the step has it already.
    pub(super) fn report(&mut self, event: &'static Event) {
        let mut slots = self.events.iter_mut();
        if let Some(slot) = slots.find(|slot| slot.is_none_or(|old| old == event)) {
            *slot = Some(event);
        }
    }
}

/// Something that a twist did, and how the player is told.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Event {
    /// The sentence for a player who has time to listen.
    pub words: &'static str,
    /// The shout that goes with a fanfare, in the midst of play.
    pub news: &'static str,
    pub fanfare: Option<Fanfare>,
    /// The head has moved without a glide, so queued turns no longer mean anything.
    pub disorients: bool,
}

impl Event {
    pub const fn told(words: &'static str) -> Self {
        Self { words, news: "", fanfare: None, disorients: false }
    }

    pub const fn cheered(fanfare: Fanfare, news: &'static str) -> Self {
        Self { words: news, news, fanfare: Some(fanfare), disorients: false }
    }
}

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fanfare {
    Mishap,
    Prize,
    Milestone,
}
