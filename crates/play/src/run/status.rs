use engine::{Game, Outcome};

/// How far a run or a replay has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Playing,
    Paused,
    Over,
    Won,
}

impl Status {
    pub fn at_end_of(game: &Game) -> Self {
        if game.outcome() == Some(Outcome::Won) { Self::Won } else { Self::Over }
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }

    /// The value of `data-state` in the page contract.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
            Self::Won => "won",
        }
    }
}
