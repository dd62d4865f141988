use crate::game::{Event, Fanfare, Game, Outcome};

/// A moment that deserves a sound and an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Eat,
    /// Something that a twist did, and how it is greeted.
    Twist(Fanfare, &'static Event),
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
            None => {
                let cheered = step.highlight().and_then(|it| Some(Self::Twist(it.fanfare?, it)));
                cheered.or(step.ate.then_some(Self::Eat))
            }
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Eat => "eat",
            Self::Twist(Fanfare::Mishap, _) => "mishap",
            Self::Twist(Fanfare::Prize, _) => "bonus",
            Self::Twist(Fanfare::Milestone, _) => "level",
            Self::Record => "record",
            Self::Crash => "crash",
            Self::Win => "win",
        }
    }

    /// The words for the cues that are worth interrupting play for.
    pub fn news(self) -> &'static str {
        match self {
            Self::Twist(_, event) => event.news,
            Self::Record => "New record!",
            Self::Eat | Self::Crash | Self::Win => "",
        }
    }
}
