use art::wardrobe::SeatedDragons;
use engine::{Direction, Seats};

/// What a room knows of the seats, besides the game.
pub struct RoomSeats {
    /// What to call the people in a sentence. They have the first seats.
    pub names: Vec<String>,
    pub dragons: SeatedDragons,
    pub next_step: NextStep,
}

/// What is about to happen in a room's match.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NextStep {
    pub countdown: Option<u8>,
    /// The way that the local snake goes next.
    pub next_way: Option<Direction>,
    /// The way that it faces after every turn that is queued.
    pub last_way: Option<Direction>,
    /// The snakes that seem to crash, and stand still until the host says whether they do.
    pub spared: [bool; Seats::MAX],
}
