use crate::game::{Cell, Event, Fanfare, Game, Outcome};

/// A cue as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Goes up with each, which tells two of the same kind apart.
    pub number: u32,
    pub cue: Cue,
    /// Where the head was.
    pub cell: Cell,
    /// What the step scored.
    pub points: u32,
    /// How many moments in a row came before it, each hard on the one before.
    pub streak: u32,
    pub step: u32,
}

impl Moment {
    /// A streak lasts while no more steps pass than it takes to cross the board and a half.
    pub(super) fn new(number: u32, cue: Cue, game: &Game, points: u32, last: Option<Self>) -> Self {
        let (size, step) = (game.board().size(), game.steps());
        let patience = u32::from(size.cols + size.rows) * 3 / 4;
        let streak = last.filter(|last| step - last.step <= patience).map_or(0, |it| it.streak + 1);
        Self { number, cue, cell: game.board().head(), points, streak, step }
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
