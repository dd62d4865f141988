use art::wardrobe::SeatedDragons;
use engine::{Direction, Seats};

use crate::friends::PlayerName;

/// What a room knows of the seats, besides the game.
pub struct RoomSeats {
    /// The names of the people, who have the first seats.
    pub names: Vec<Option<PlayerName>>,
    pub dragons: SeatedDragons,
    pub prospect: Prospect,
}

/// What is about to happen in a room's match.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Prospect {
    pub countdown: Option<u8>,
    /// The way that the local snake goes next.
    pub next_way: Option<Direction>,
    /// The way that it faces after every turn that is queued.
    pub last_way: Option<Direction>,
    /// The snakes that seem to crash, and stand still until the host says whether they do.
    pub standing: [bool; Seats::MAX],
}
