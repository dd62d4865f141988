//! What keys can be bound to, and the keys that each starts with.

use engine::Direction::{self, Down, Left, Right, Up};
use words::{names, t};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// Steering for the third or the fourth player, whose keys do nothing in other games.
    SteerSeat(usize, Direction),
    Pause,
    Restart,
    Hint,
    View,
    Mute,
    Help,
}

/// Each action's keys. A one-character key is the character typed, so that P is Pause on every
/// layout. A longer one is a position (`KeyboardEvent.code`), so that WASD keeps its shape.
pub(super) const DEFAULTS: [(Action, &[&str]); 10] = [
    (Action::Steer(Up), &["ArrowUp", "KeyW"]),
    (Action::Steer(Left), &["ArrowLeft", "KeyA"]),
    (Action::Steer(Down), &["ArrowDown", "KeyS"]),
    (Action::Steer(Right), &["ArrowRight", "KeyD"]),
    (Action::Pause, &["Space", "p", "Escape"]),
    (Action::Restart, &["r"]),
    (Action::Hint, &["h"]),
    (Action::View, &["v"]),
    (Action::Mute, &["m"]),
    (Action::Help, &["?"]),
];

/// The action, its name and its key, for the third and fourth seats. The first two players have
/// the first and the second key of each direction in [`DEFAULTS`].
pub(super) const EXTRA_SEATS: [(Action, &str, &str); 8] = [
    (Action::SteerSeat(2, Up), "up for player 3", "KeyI"),
    (Action::SteerSeat(2, Left), "left for player 3", "KeyJ"),
    (Action::SteerSeat(2, Down), "down for player 3", "KeyK"),
    (Action::SteerSeat(2, Right), "right for player 3", "KeyL"),
    (Action::SteerSeat(3, Up), "up for player 4", "Numpad8"),
    (Action::SteerSeat(3, Left), "left for player 4", "Numpad4"),
    (Action::SteerSeat(3, Down), "down for player 4", "Numpad5"),
    (Action::SteerSeat(3, Right), "right for player 4", "Numpad6"),
];

impl Action {
    /// The actions of a player who is alone.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|(action, _)| *action)
    }

    pub fn of_extra_seats() -> impl Iterator<Item = Self> {
        EXTRA_SEATS.iter().map(|(action, ..)| *action)
    }

    pub(super) fn is_for_extra_seat(self) -> bool {
        matches!(self, Self::SteerSeat(..))
    }

    /// Such as "Pause" or "Up for player 3".
    pub fn label(self) -> String {
        match self {
            Self::Steer(way) => t!(action_steer, way = way.name()),
            Self::SteerSeat(seat, way) => {
                t!(action_steer_seat, way = way.name(), number = seat + 1)
            }
            Self::Pause => t!(action_pause),
            Self::Restart => t!(action_restart),
            Self::Hint => t!(action_hint),
            Self::View => t!(action_view),
            Self::Mute => t!(action_mute),
            Self::Help => t!(action_help),
        }
    }

    /// Tells the player that `key` cannot be bound, since this action has it.
    pub(super) fn conflict(self, key: String) -> String {
        match self {
            Self::Steer(way) => t!(key_steers, key, way = names::direction(way)),
            Self::SteerSeat(seat, way) => {
                t!(key_steers_seat, key, way = names::direction(way), number = seat + 1)
            }
            _ => t!(key_is_used, key, action = self.name()),
        }
    }

    /// Its name in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::SteerSeat(..) => EXTRA_SEATS
                .iter()
                .find(|(action, ..)| *action == self)
                .map_or("", |(_, name, _)| name),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::View => "view",
            Self::Mute => "mute",
            Self::Help => "help",
        }
    }
}
