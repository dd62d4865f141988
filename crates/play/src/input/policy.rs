use super::event::{Input, PadInput};
use super::guard::{DOUBLE_PRESS_MILLIS, ResultGuard};
use super::intent::DeviceIntent::Game;
use super::intent::Response;
use super::pointer::Pointers;
use super::situation::{Layout, Situation};
use super::{gamepad, keyboard};
use crate::game::GameIntent;
use crate::run::Status;
use crate::versus::Swipes;

/// Turns inputs into intents, and holds back those that the player cannot have meant.
#[derive(Default)]
pub struct Policy {
    /// Every device shares this guard.
    guard: ResultGuard,
    pointers: Pointers,
    swipes: Swipes,
    last_accept: Option<AcceptPress>,
}

#[derive(Clone, Copy)]
struct AcceptPress {
    accept: Accept,
    millis: f64,
    layout: Layout,
}

/// What presses the button that has focus.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Accept {
    Enter,
    Space,
    Pad,
}

impl Policy {
    /// The result of a run has just come up, with the player perhaps still steering.
    pub fn note_result(&mut self, now_millis: f64) {
        self.guard.raise(now_millis);
    }

    pub fn respond(
        &mut self,
        input: Input,
        situation: &Situation<'_>,
        now_millis: f64,
    ) -> Response {
        let is_second_accept = self.is_second_accept(&input, situation.layout, now_millis);
        let (Self { guard, pointers, swipes, .. }, players) = (self, situation.players);
        match input {
            Input::Press(contact) => swipes.press(contact),
            Input::Release(contact) | Input::Cancel(contact) => swipes.lift(contact),
            Input::Drag(contact) if players > 1 => {
                let turn = swipes.drag(contact, players).map(Game);
                return turn.map_or(Response::Ignore, Response::SendAndPass);
            }
            _ => {}
        }
        let response = match input {
            Input::Key(key) => keyboard::respond(key, situation, guard, now_millis),
            Input::Pad { input, pad, focus } => {
                let response = gamepad::respond(input, focus, situation, guard, now_millis);
                let seat = situation.settings.seat_of_pad(pad, players);
                if players > 1 { response.for_seat(seat) } else { response }
            }
            Input::Press(contact) => pointers.press(contact, situation, guard, now_millis),
            Input::Drag(contact) => pointers.drag(contact),
            Input::Release(contact) => pointers.release(contact, situation, now_millis),
            Input::Cancel(contact) => pointers.cancel(contact),
            Input::Click { target, by_pointer } => pointers.click(target, by_pointer, situation),
        };
        // The press that brought up a new game must not, by coming twice, start it too.
        let starts = matches!(response, Response::Send(Game(GameIntent::Proceed)))
            && situation.status == Status::Ready;
        if is_second_accept && starts { Response::Swallow } else { response }
    }

    fn is_second_accept(&mut self, input: &Input, layout: Layout, millis: f64) -> bool {
        let accept = match input {
            Input::Key(key) if key.key == "Enter" => Accept::Enter,
            Input::Key(key) if key.key == " " => Accept::Space,
            Input::Pad { input: PadInput::Accept, .. } => Accept::Pad,
            _ => return false,
        };
        self.last_accept.replace(AcceptPress { accept, millis, layout }).is_some_and(|last| {
            last.accept == accept
                && millis - last.millis < DOUBLE_PRESS_MILLIS
                && last.layout != layout
        })
    }
}
