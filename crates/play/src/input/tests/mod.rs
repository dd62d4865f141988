//! The input policy, driving a tab as the page does.

mod after_a_crash;
mod double_presses;
mod keys;
mod seats;

use engine::Direction::{self, Left, Up};

use super::*;
use crate::navigation::RunChange;
use crate::testing::OwnedParts;
use crate::tests::Tab;
use crate::*;

const SPOT: (f32, f32) = (100.0, 500.0);
const FAR_AWAY: (f32, f32) = (200.0, 100.0);

struct Hands {
    tab: Tab,
    policy: Policy,
    millis: f64,
    focus: Target,
    /// The kind of button that is clicked. Those round the board take every press.
    button: Target,
}

impl Hands {
    fn on(address: &str) -> Self {
        Self {
            tab: Tab::open(address),
            policy: Policy::default(),
            millis: 0.0,
            focus: Target::RepeatButton,
            button: Target::RepeatButton,
        }
    }

    fn wait(&mut self, millis: f64) {
        self.millis += millis;
    }

    fn give(&mut self, input: Input) -> Response {
        let Self { tab, policy, millis, .. } = self;
        let OwnedParts { notices, rebinding, profile, .. } = &tab.parts;
        let situation = Situation::of(
            tab,
            tab.screen(),
            tab.open_dialog(),
            notices,
            rebinding,
            profile.settings(),
        );
        if !policy.admits(&input, &situation, *millis) {
            return Response::Swallow;
        }
        let response = policy.respond(input, &situation, *millis);
        if let Response::Send(intent) | Response::SendAndPass(intent) = &response {
            tab.apply(intent.clone());
        }
        response
    }

    fn key(&mut self, code: &str, key: &str) -> Response {
        self.give(Input::Key(self.keydown(code, key)))
    }

    /// One repeat of a key that is held down.
    fn held_key(&mut self, code: &str, key: &str) -> Response {
        self.give(Input::Key(Key { is_repeat: true, ..self.keydown(code, key) }))
    }

    fn keydown(&self, code: &str, key: &str) -> Key {
        let (code, key) = (code.into(), key.into());
        Key { code, key, is_repeat: false, is_shortcut: false, target: self.focus }
    }

    fn accept(&mut self) -> Response {
        self.give(Input::Pad { input: PadInput::Accept, pad: 0, focus: self.focus })
    }

    /// Gives what the release comes to.
    fn tap(&mut self, device: Device, at: (f32, f32), target: Target) -> Response {
        let contact =
            Contact { id: 1, device, corner: Corner::default(), is_first: true, at, target };
        self.give(Input::Press(contact));
        self.give(Input::Release(contact))
    }

    /// Presses a button that sends `intent`, and says whether the press got through.
    fn click(&mut self, device: Device, at: (f32, f32), intent: impl Intent) -> bool {
        self.tap(device, at, self.button);
        let click = Input::Click { target: self.button, by_pointer: true };
        let passes = self.give(click) == Response::Ignore;
        if passes {
            self.tab.apply(intent);
        }
        passes
    }

    /// The snake runs on by itself for a while, and crashes.
    fn crash(&mut self) {
        self.tab.crash();
        self.wait(2_000.0);
        self.policy.note_result(self.millis);
    }
}

fn steers(seat: usize, way: Direction) -> DeviceIntent {
    DeviceIntent::Game(GameIntent::SteerSeat(seat, Turn::Toward(way)))
}

fn finger_on(target: Target) -> Contact {
    let (device, corner) = (Device::Finger, Corner::default());
    Contact { id: 1, device, corner, is_first: true, at: SPOT, target }
}
