//! Which seat a key, a gamepad or a finger steers, when several people play at one device.

use super::Response::{self, Ignore, Send, SendAndPass};
use super::swipe::Swipe;
use super::{Contact, Device, Intent, Target};
use crate::game::Direction;

/// One act of steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Toward(Direction),
    Left,
    Right,
    Straight,
}

impl Turn {
    pub fn of(intent: &Intent) -> Option<Self> {
        match *intent {
            Intent::Steer(way) => Some(Self::Toward(way)),
            Intent::TurnLeft => Some(Self::Left),
            Intent::TurnRight => Some(Self::Right),
            Intent::Straight => Some(Self::Straight),
            _ => None,
        }
    }

    /// Where it leads a snake that is `facing` some way.
    pub fn way_from(self, facing: Direction) -> Direction {
        match self {
            Self::Toward(way) => way,
            Self::Left => facing.anticlockwise(),
            Self::Right => facing.clockwise(),
            Self::Straight => facing,
        }
    }
}

impl Response {
    /// Any steering in it becomes that of `seat`.
    pub(super) fn for_seat(self, seat: usize) -> Self {
        match &self {
            Send(intent) => Turn::of(intent).map_or(self, |it| Send(Intent::SteerSeat(seat, it))),
            _ => self,
        }
    }
}

/// A quarter of the game's area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corner {
    pub is_right: bool,
    pub is_low: bool,
}

impl Corner {
    /// Each player has the side on which their snake starts.
    pub fn seat(self, players: usize) -> usize {
        match (players, self.is_low, self.is_right) {
            (3, false, _) | (4, false, true) => 2,
            (4, true, false) => 3,
            (_, _, is_right) => usize::from(is_right && players > 1),
        }
    }

    /// Where one of several players swipes, such as "left" or "top right".
    pub fn side_of(seat: usize, players: usize) -> &'static str {
        let sides: &[_] = match players {
            2 => &["left", "right"],
            3 => &["bottom left", "bottom right", "top"],
            _ => &["top left", "bottom right", "top right", "bottom left"],
        };
        sides[seat]
    }
}

/// Follows every finger at once. Each steers the seat on whose side it came down.
#[derive(Default)]
pub(super) struct Sides(Vec<Finger>);

struct Finger {
    id: i32,
    corner: Corner,
    swipe: Swipe,
}

impl Sides {
    pub fn press(&mut self, contact: Contact) {
        // A first finger means that any others were lifted unseen.
        self.0.retain(|finger| !contact.is_first && finger.id != contact.id);
        let may_steer = matches!(contact.target, Target::Board | Target::Scene | Target::Elsewhere);
        if may_steer && contact.device == Device::Finger {
            self.0.push(Finger {
                id: contact.id,
                corner: contact.corner,
                swipe: Swipe::new(contact.at),
            });
        }
    }

    pub fn drag(&mut self, contact: Contact, players: usize) -> Response {
        let Some(Finger { corner, swipe, .. }) =
            self.0.iter_mut().find(|finger| finger.id == contact.id)
        else {
            return Ignore;
        };
        let steer = |way| SendAndPass(Intent::SteerSeat(corner.seat(players), Turn::Toward(way)));
        swipe.drag_to(contact.at).map_or(Ignore, steer)
    }

    pub fn lift(&mut self, contact: Contact) {
        self.0.retain(|finger| finger.id != contact.id);
    }
}
