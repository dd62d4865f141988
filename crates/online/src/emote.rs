use serde::{Deserialize, Serialize};

/// All that people can say to each other in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is its name")]
pub enum Emote {
    Wave,
    Laugh,
    Wow,
    Oops,
    Applause,
    Heart,
}

impl Emote {
    /// Every emote, in the order to offer them in.
    pub const ALL: [Self; 6] =
        [Self::Wave, Self::Laugh, Self::Wow, Self::Oops, Self::Applause, Self::Heart];
}
