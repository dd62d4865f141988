//! Which seat a finger steers, when several people play at one device.

use engine::Seats;

use crate::game::GameIntent;
use crate::input::{Contact, Corner, Device, Swipe, Target};
use crate::run::Turn;

/// The part of the game's area on which a player swipes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Anywhere,
    Left,
    Right,
    Top,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Side {
    /// Each player has the side on which their snake starts. A seat that has just lost its player
    /// can still be asked about, by a view that is about to go.
    pub fn of(seat: usize, seats: Seats) -> Self {
        Self::all(seats).get(seat).copied().unwrap_or(Self::Anywhere)
    }

    /// Where the snake of `seat` starts a match, which is within its player's side.
    pub fn of_start(seat: usize, seats: Seats) -> Self {
        Self::starts(seats).get(seat).copied().unwrap_or(Self::Anywhere)
    }

    /// The name that the stylesheet and the catalogue know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Anywhere => "anywhere",
            Self::Left => "left",
            Self::Right => "right",
            Self::Top => "top",
            Self::TopLeft => "top_left",
            Self::TopRight => "top_right",
            Self::BottomLeft => "bottom_left",
            Self::BottomRight => "bottom_right",
        }
    }

    fn all(seats: Seats) -> &'static [Self] {
        match seats.players() {
            1 => &[Self::Anywhere],
            2 => &[Self::Left, Self::Right],
            players => &Self::starts(seats)[..players],
        }
    }

    fn starts(seats: Seats) -> &'static [Self] {
        match seats.count() {
            3 => &[Self::BottomLeft, Self::BottomRight, Self::Top],
            _ => &[Self::TopLeft, Self::BottomRight, Self::TopRight, Self::BottomLeft],
        }
    }

    fn holds(self, Corner { is_right, is_low }: Corner) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Left => !is_right,
            Self::Right => is_right,
            Self::Top => !is_low,
            Self::TopLeft => !is_low && !is_right,
            Self::TopRight => !is_low && is_right,
            Self::BottomLeft => is_low && !is_right,
            Self::BottomRight => is_low && is_right,
        }
    }
}

/// Follows every finger at once. Each steers the seat on whose side it came down.
#[derive(Default)]
pub struct Swipes(Vec<Finger>);

struct Finger {
    id: i32,
    corner: Corner,
    swipe: Swipe,
}

impl Swipes {
    pub fn press(&mut self, contact: Contact) {
        // A first finger means that any others were lifted unseen.
        self.0.retain(|finger| !contact.is_first && finger.id != contact.id);
        let may_steer = matches!(contact.target, Target::Board | Target::Scene | Target::Elsewhere);
        if may_steer && contact.device == Device::Finger {
            let (corner, swipe) = (contact.corner, Swipe::new(contact.at));
            self.0.push(Finger { id: contact.id, corner, swipe });
        }
    }

    pub fn drag(&mut self, contact: Contact, seats: Seats) -> Option<GameIntent> {
        let finger = self.0.iter_mut().find(|finger| finger.id == contact.id)?;
        let seat = Side::all(seats).iter().position(|side| side.holds(finger.corner))?;
        Some(GameIntent::SteerSeat(seat, Turn::Toward(finger.swipe.drag_to(contact.at)?)))
    }

    pub fn lift(&mut self, contact: Contact) {
        self.0.retain(|finger| finger.id != contact.id);
    }
}
