//! What a gamepad's buttons do: steer while the snake can move, and work the page otherwise.

use super::event::{PadInput, Target};
use super::guard::ResultGuard;
use super::intent::DeviceIntent::{Game, Navigation, Page};
use super::intent::Response::{self, MoveFocus, PressFocused, Send, Swallow};
use super::situation::Situation;
use crate::game::GameIntent;
use crate::navigation::{NavigationIntent, OpenDialog};
use crate::run::{Status, Turn};
use crate::state::PageIntent;

pub(super) fn respond(
    input: PadInput,
    focus: Target,
    situation: &Situation<'_>,
    guard: &mut ResultGuard,
    now_millis: f64,
) -> Response {
    let is_steering =
        situation.is_on_board() && matches!(situation.status, Status::Ready | Status::Playing);
    match input {
        PadInput::Unplugged => Send(Page(PageIntent::Suspend)),
        _ if situation.layout.dialog == Some(OpenDialog::Result) && !guard.admits(now_millis) => {
            Swallow
        }
        PadInput::Toward(direction) if is_steering => Send(Game(GameIntent::toward(direction))),
        PadInput::Toward(direction) => MoveFocus(direction),
        PadInput::Accept if !is_steering && focus.is_button() => PressFocused,
        PadInput::Accept if situation.can_skip_round => Send(Game(GameIntent::SkipRound)),
        PadInput::Accept | PadInput::Start => Send(Game(GameIntent::Proceed)),
        PadInput::Back => Send(Navigation(NavigationIntent::Back)),
        PadInput::View => Send(Navigation(NavigationIntent::ToggleView)),
        PadInput::LeftBumper => Send(Game(GameIntent::Steer(Turn::Left))),
        PadInput::RightBumper => Send(Game(GameIntent::Steer(Turn::Right))),
    }
}
