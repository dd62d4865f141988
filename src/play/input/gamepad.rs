//! What a gamepad's buttons do: steer while the snake can move, and work the page otherwise.

use super::Response::{self, MoveFocus, PressFocused, Send, Swallow};
use super::guard::HammerGuard;
use super::{Intent, Situation, Target};
use crate::game::Direction;
use crate::play::{Cover, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadInput {
    Toward(Direction),
    Accept,
    Back,
    View,
    LeftBumper,
    RightBumper,
    Start,
    Unplugged,
}

pub(super) fn respond(
    input: PadInput,
    focus: Target,
    situation: &Situation<'_>,
    guard: &mut HammerGuard,
    now_millis: f64,
) -> Response {
    let is_steering =
        situation.is_on_board() && matches!(situation.phase, Phase::Ready | Phase::Playing);
    match input {
        PadInput::Unplugged => Send(Intent::Suspend),
        _ if situation.layout.cover == Some(Cover::Result) && !guard.admits(now_millis) => Swallow,
        PadInput::Toward(direction) if is_steering => Send(Intent::Steer(direction)),
        PadInput::Toward(direction) => MoveFocus(direction),
        PadInput::Accept if !is_steering && focus.is_button() => PressFocused,
        PadInput::Accept | PadInput::Start => Send(Intent::Proceed),
        PadInput::Back => Send(Intent::Back),
        PadInput::View => Send(Intent::ToggleView),
        PadInput::LeftBumper => Send(Intent::TurnLeft),
        PadInput::RightBumper => Send(Intent::TurnRight),
    }
}
