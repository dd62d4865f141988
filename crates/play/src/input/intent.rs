//! What can come of an input.

use engine::Direction;

use super::rebinding::RebindIntent;
use crate::game::GameIntent;
use crate::launcher::RunIntent;
use crate::navigation::NavigationIntent;
use crate::profile::ProfileIntent;
use crate::state::PageIntent;

/// Any intent that a key, a finger or a gamepad can mean.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceIntent {
    Game(GameIntent),
    Run(RunIntent),
    Navigation(NavigationIntent),
    Profile(ProfileIntent),
    Rebind(RebindIntent),
    Page(PageIntent),
}

#[derive(Debug, PartialEq)]
pub enum Response {
    /// The input is the browser's.
    Ignore,
    /// Not even the browser may act on it.
    Swallow,
    Send(DeviceIntent),
    /// Send the intent, and let the browser act as well.
    SendAndPass(DeviceIntent),
    /// Steer toward these client coordinates, which only the view can turn into a cell.
    PointAt(f32, f32),
    MoveFocus(Direction),
    PressFocused,
}

impl Response {
    /// Makes any steering in this response that of `seat`.
    pub(super) fn for_seat(self, seat: usize) -> Self {
        match self {
            Self::Send(DeviceIntent::Game(GameIntent::Steer(turn))) => {
                Self::Send(DeviceIntent::Game(GameIntent::SteerSeat(seat, turn)))
            }
            other => other,
        }
    }
}
