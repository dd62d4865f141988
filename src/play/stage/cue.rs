use crate::game::{Cell, Event, Fanfare, Game, Outcome};

/// A cue as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Goes up with each, which tells two of the same kind apart.
    pub number: u32,
    pub cue: Cue,
    /// Where it happened.
    pub cell: Cell,
    /// What the step scored.
    pub points: u32,
    /// How many moments in a row came before it, each hard on the one before.
    pub streak: u32,
    pub step: u32,
}

impl Moment {
    /// The streak of a moment that follows this one now. It lasts while no more steps pass than it
    /// takes to cross the board and a half.
    pub(super) fn next_streak(self, game: &Game) -> u32 {
        let size = game.board().size();
        let patience = u32::from(size.cols + size.rows) * 3 / 4;
        if game.steps() - self.step <= patience { self.streak + 1 } else { 0 }
    }
}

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
        match game.outcome() {
            Some(Outcome::Won) => Some(Self::Win),
            Some(_) => Some(Self::Crash),
            None if beat_record => Some(Self::Record),
            None => Self::for_twist(game).or(game.last_step().ate.then_some(Self::Eat)),
        }
    }

    /// The biggest thing that a twist did in the game's last step, if that has a fanfare.
    pub(super) fn for_twist(game: &Game) -> Option<Self> {
        let event = game.last_step().highlight()?;
        Some(Self::Twist(event.fanfare?, event))
    }

    /// The words for the cues that are worth interrupting play for.
    pub fn news(self) -> &'static str {
        match self {
            Self::Twist(_, event) => event.news,
            Self::Record => "New record!",
            Self::Win => "You win!",
            Self::Eat | Self::Crash => "",
        }
    }
}
