//! What keys can be bound to, and the keys that each starts with.

use super::Intent;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::play::profile::Switch;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// Steering for the third or the fourth player, whose keys do nothing in other games.
    SteerLater(usize, Direction),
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
pub(super) const LATER_SEATS: [(Action, &str, &str); 8] = [
    (Action::SteerLater(2, Up), "up for player 3", "KeyI"),
    (Action::SteerLater(2, Left), "left for player 3", "KeyJ"),
    (Action::SteerLater(2, Down), "down for player 3", "KeyK"),
    (Action::SteerLater(2, Right), "right for player 3", "KeyL"),
    (Action::SteerLater(3, Up), "up for player 4", "Numpad8"),
    (Action::SteerLater(3, Left), "left for player 4", "Numpad4"),
    (Action::SteerLater(3, Down), "down for player 4", "Numpad5"),
    (Action::SteerLater(3, Right), "right for player 4", "Numpad6"),
];

impl Action {
    /// Those of a player who is alone.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|(action, _)| *action)
    }

    pub fn of_later_seats() -> impl Iterator<Item = Self> {
        LATER_SEATS.iter().map(|(action, ..)| *action)
    }

    pub(super) fn is_later(self) -> bool {
        matches!(self, Self::SteerLater(..))
    }

    /// Also its name in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::SteerLater(..) => {
                LATER_SEATS.iter().find(|(action, ..)| *action == self).map_or("", |it| it.1)
            }
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::View => "view",
            Self::Mute => "mute",
            Self::Help => "help",
        }
    }

    /// With `two_keys`, left and right turn the snake to its own left and right.
    pub fn intent(self, two_keys: bool) -> Intent {
        match self {
            Self::Steer(Left) if two_keys => Intent::TurnLeft,
            Self::Steer(Right) if two_keys => Intent::TurnRight,
            Self::Steer(_) if two_keys => Intent::Straight,
            Self::Steer(direction) => Intent::Steer(direction),
            Self::SteerLater(_, direction) => Self::Steer(direction).intent(two_keys),
            Self::Pause => Intent::TogglePause,
            Self::Restart => Intent::Restart,
            Self::Hint => Intent::ToggleHints,
            Self::View => Intent::ToggleView,
            Self::Mute => Intent::Toggle(Switch::Mute),
            Self::Help => Intent::ToggleHelp,
        }
    }
}
