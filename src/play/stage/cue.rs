use crate::game::{Game, Outcome};

/// A moment that deserves a sound and an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Eat,
    Bonus,
    Level,
    Record,
    Crash,
    Win,
}

impl Cue {
    /// The biggest thing that the game's last step did.
    pub(super) fn for_step(game: &Game, beat_record: bool) -> Option<Self> {
        let step = game.last_step();
        match game.outcome() {
            Some(Outcome::Won) => Some(Self::Win),
            Some(_) => Some(Self::Crash),
            None if beat_record => Some(Self::Record),
            None if step.levelled_up => Some(Self::Level),
            None if step.caught_bonus => Some(Self::Bonus),
            None => step.ate.then_some(Self::Eat),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Eat => "eat",
            Self::Bonus => "bonus",
            Self::Level => "level",
            Self::Record => "record",
            Self::Crash => "crash",
            Self::Win => "win",
        }
    }

    /// The words for the cues that are worth interrupting play for.
    pub fn news(self) -> &'static str {
        match self {
            Self::Bonus => "Bonus!",
            Self::Level => "Level up!",
            Self::Record => "New record!",
            Self::Eat | Self::Crash | Self::Win => "",
        }
    }
}
