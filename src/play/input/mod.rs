//! What keys, fingers and buttons mean. The `browser` layer listens, and asks here.

mod guard;
mod keys;
mod swipe;

pub use guard::HammerGuard;
pub use keys::{Action, Binding, Bindings, KeyPress};
pub use swipe::Swipe;

use crate::game::Direction;

/// What the player or the clock wants, whichever device said so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Steer(Direction),
    TurnLeft,
    TurnRight,
    /// Turn toward this point, in cells from the board's top left corner.
    Point {
        row: f32,
        col: f32,
    },
    /// Go the way that the snake faces.
    Straight,
    /// The obvious next thing: start, pause, resume or play again.
    Proceed,
    TogglePause,
    /// The player has gone: pause, and save the game.
    Suspend,
    Restart,
    Rewind,
    ToggleHints,
    ToggleAutopilot,
    /// The next playback rate, for a replay or the autopilot.
    Faster,
    ToggleView,
    ToggleSound,
    ToggleHelp,
    /// Leave the help sheet, the end dialog or the current screen.
    Back,
    Tick,
}
