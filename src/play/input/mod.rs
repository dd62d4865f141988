//! What keys, fingers and buttons mean. The `browser` layer only says what happened, and the
//! [`Policy`] here decides what comes of it.

mod gamepad;
mod guard;
mod intent;
mod keyboard;
mod keys;
mod pointer;
mod seating;
mod swipe;

#[cfg(test)]
mod tests;

pub use gamepad::PadInput;
pub use intent::Intent;
pub use keyboard::Key;
pub use keys::{Action, Binding, Bindings, KeyPress};
pub use pointer::{Contact, Device};
pub use seating::{Corner, Turn};

use super::profile::Settings;
use super::{Cover, Navigation, Phase, Profile, Run, RunId, Screen, Stage};
use crate::game::Direction;
use guard::HammerGuard;
use pointer::Pointers;
use seating::Sides;

const DOUBLE_PRESS_MILLIS: f64 = 500.0;

/// Something that a device did.
#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Press(Contact),
    Drag(Contact),
    Release(Contact),
    /// The browser has taken the pointer for itself.
    Cancel(Contact),
    /// A control is about to be activated, by a pointer or not.
    Click {
        target: Target,
        by_pointer: bool,
    },
    /// With the gamepad's place among those that are connected, and what has focus.
    Pad(PadInput, usize, Target),
}

/// What an input happened on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Board,
    /// The 3D view, on which two fingers move the camera.
    Scene,
    /// A button of the on-screen pad.
    Arrow(Direction),
    /// Menu or Back, which are in the same corner of every screen and always harmless.
    WayOut,
    Button,
    Slider,
    TextField,
    Elsewhere,
}

impl Target {
    fn is_button(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::WayOut | Self::Button)
    }
}

/// What comes of an input.
#[derive(Debug, PartialEq)]
pub enum Response {
    /// It is the browser's.
    Ignore,
    /// Not even the browser may act on it.
    Swallow,
    Send(Intent),
    /// Send it, and let the browser act as well.
    SendAndPass(Intent),
    /// Steer toward these client coordinates, which only the view can turn into a cell.
    PointAt(f32, f32),
    MoveFocus(Direction),
    PressFocused,
}

/// As much of the page's state as an input depends on.
pub struct Situation<'a> {
    layout: Layout,
    phase: Phase,
    can_undo: bool,
    is_rebinding: bool,
    /// How many people are steering.
    players: usize,
    settings: &'a Settings,
}

/// Decides which controls are where.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Layout {
    screen: Screen,
    cover: Option<Cover>,
    run: RunId,
    is_replay: bool,
    has_autopilot: bool,
    has_result: bool,
    /// Notices push the board down.
    has_notices_on_board: bool,
}

impl<'a> Situation<'a> {
    pub fn of(stage: &Stage, navigation: &Navigation, profile: &'a Profile) -> Self {
        Self {
            layout: Layout {
                screen: navigation.screen(),
                cover: navigation.cover(stage),
                run: stage.run().id,
                is_replay: stage.viewing().is_some(),
                has_autopilot: stage.run().autopilot().is_some(),
                has_result: stage.has_result(),
                has_notices_on_board: navigation.screen() == Screen::Board
                    && !navigation.notices().is_empty(),
            },
            phase: stage.phase(),
            can_undo: navigation.screen() == Screen::Board
                && stage.live_run().is_some_and(Run::can_undo),
            is_rebinding: navigation.rebinding().is_some(),
            players: stage.live_run().map_or(1, |run| run.seats().players()),
            settings: profile.settings(),
        }
    }

    fn is_on_board(&self) -> bool {
        self.layout.screen == Screen::Board && self.layout.cover.is_none()
    }
}

/// Turns inputs into intents, and holds back those that the player cannot have meant.
#[derive(Default)]
pub struct Policy {
    /// Every device shares it.
    guard: HammerGuard,
    pointers: Pointers,
    sides: Sides,
    /// The last Enter, Space or gamepad A: which it was, when, and on what.
    last_accept: Option<(Accept, f64, Layout)>,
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
        let is_echo = self.is_second_accept(&input, situation.layout, now_millis);
        let (Self { guard, pointers, sides, .. }, players) = (self, situation.players);
        match input {
            Input::Press(contact) => sides.press(contact),
            Input::Release(contact) | Input::Cancel(contact) => sides.lift(contact),
            Input::Drag(contact) if players > 1 => return sides.drag(contact, players),
            _ => {}
        }
        let response = match input {
            Input::Key(key) => keyboard::respond(key, situation, guard, now_millis),
            Input::Pad(input, pad, focus) => {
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
        let starts = response == Response::Send(Intent::Proceed) && situation.phase == Phase::Ready;
        if is_echo && starts { Response::Swallow } else { response }
    }

    fn is_second_accept(&mut self, input: &Input, layout: Layout, now: f64) -> bool {
        let accept = match input {
            Input::Key(key) if key.key == "Enter" => Accept::Enter,
            Input::Key(key) if key.key == " " => Accept::Space,
            Input::Pad(PadInput::Accept, ..) => Accept::Pad,
            _ => return false,
        };
        self.last_accept.replace((accept, now, layout)).is_some_and(|(last, then, before)| {
            last == accept && now - then < DOUBLE_PRESS_MILLIS && before != layout
        })
    }
}
