//! The board may be turned on the screen. What the player presses and hears follows the screen.

use engine::{Direction, Orientation};
use words::names;

use super::intent::GameEvent;
use super::state::GameState;
use crate::run::{Run, Turn};

#[doc(hidden)]
impl GameState {
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// A snake that is running would take the next key the wrong way, so a change pauses it.
    pub(crate) fn set_orientation(&mut self, orientation: Orientation) -> Option<GameEvent> {
        let has_changed = std::mem::replace(&mut self.orientation, orientation) != orientation;
        let is_running = |run: &Run| run.needs_clock() && !run.has_autopilot();
        let is_steered = self.live_run().is_some_and(is_running) && self.game().steps() > 0;
        if has_changed && is_steered { self.pause() } else { None }
    }

    pub(super) fn turn_on_board(&self, turn: Turn) -> Turn {
        match turn {
            Turn::Toward(way) => Turn::Toward(self.orientation.way_on_board(way)),
            Turn::Left | Turn::Right | Turn::Straight => turn,
        }
    }

    /// The name of a direction of the board, as the player sees it.
    pub(super) fn name_of_way(&self, way: Direction) -> String {
        names::direction(self.orientation.way_on_screen(way))
    }
}
