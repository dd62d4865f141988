use super::double_press::DoublePresses;
use super::event::{Device, Input, Target};
use super::guard::ResultGuard;
use super::intent::DeviceIntent::Game;
use super::intent::Response;
use super::pointer::Pointers;
use super::situation::Situation;
use super::{gamepad_buttons, keyboard};
use crate::versus::Swipes;

/// Turns inputs into intents, and holds back those that the player cannot have meant.
#[derive(Default)]
pub struct Policy {
    /// Every device shares this guard.
    guard: ResultGuard,
    double_presses: DoublePresses,
    pointers: Pointers,
    swipes: Swipes,
}

impl Policy {
    /// The result of a run has just come up, with the player perhaps still steering.
    pub fn note_result(&mut self, now_millis: f64) {
        self.guard.raise(now_millis);
    }

    /// Whether the page may see this input. Ask before any element's own handler runs.
    ///
    /// An input that is admitted goes on to [`respond`](Self::respond), unless an element keeps it.
    /// One that is not has been dealt with.
    pub fn admits(&mut self, input: &Input, situation: &Situation<'_>, now_millis: f64) -> bool {
        let is_second = self.double_presses.is_second(input, situation.layout, now_millis);
        let Input::Press(contact) = *input else {
            if is_second {
                self.guard.prolong(now_millis);
            }
            return !is_second;
        };
        // Two fingers on the scene are two players here, and must not move the camera.
        let is_for_a_seat = situation.players > 1
            && contact.device == Device::Finger
            && contact.target == Target::Scene;
        if is_second || is_for_a_seat {
            // The finger can still swipe.
            self.respond(Input::Press(contact), situation, now_millis);
        }
        !is_second && !is_for_a_seat
    }

    /// Whether the last press was the second half of a double press.
    pub fn has_dropped_last_press(&self) -> bool {
        self.double_presses.was_last_dropped()
    }

    pub fn respond(
        &mut self,
        input: Input,
        situation: &Situation<'_>,
        now_millis: f64,
    ) -> Response {
        let Self { guard, double_presses, pointers, swipes } = self;
        let players = situation.players;
        match input {
            Input::Key(key) => keyboard::respond(key, situation, guard, now_millis),
            Input::Pad { input, pad, focus } => {
                let response = gamepad_buttons::respond(input, focus, situation, guard, now_millis);
                let seat = situation.settings.seat_of_pad(pad, players);
                if players > 1 { response.for_seat(seat) } else { response }
            }
            Input::Press(contact) => {
                swipes.press(contact);
                let is_second = double_presses.was_last_dropped();
                pointers.press(contact, is_second, situation, guard, now_millis)
            }
            Input::Drag(contact) if players > 1 => {
                let turn = swipes.drag(contact, situation.sides).map(Game);
                turn.map_or(Response::Ignore, Response::SendAndPass)
            }
            Input::Drag(contact) => pointers.drag(contact),
            Input::Release(contact) => {
                swipes.lift(contact);
                pointers.release(contact, situation, now_millis)
            }
            Input::Cancel(contact) => {
                swipes.lift(contact);
                pointers.cancel(contact)
            }
            Input::Click { target, by_pointer } => pointers.click(target, by_pointer, situation),
        }
    }
}
