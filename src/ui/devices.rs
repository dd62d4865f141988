//! Connects the keyboard, pointer, gamepads and speaker to the game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HtmlElement};

use super::app::{App, effect, keep};
use super::arena::SceneHandle;
use crate::browser::dom::{intercept, is_within, listen, now, window};
use crate::browser::gamepad::{PadInput, listen_to_pads};
use crate::browser::pointer::{self, Gesture, Pointer};
use crate::browser::sound::Speaker;
use crate::browser::{focus, keyboard};
use crate::play::input::{HammerGuard, Intent};
use crate::play::{Phase, Screen, Session};

/// What the devices remember between events.
#[derive(Default)]
struct Devices {
    /// Keys and gamepad buttons share it.
    guard: HammerGuard,
    pointer: Pointer,
    speaker: Speaker,
}

#[derive(Clone, Copy)]
struct Wiring {
    app: App,
    scene: SceneHandle,
    devices: StoredValue<Devices, LocalStorage>,
}

pub fn connect(app: App, scene: SceneHandle) {
    let wiring = Wiring { app, scene, devices: StoredValue::new_local(Devices::default()) };
    effect(move || {
        if let Some(root) = app.root.get() {
            wiring.listen(root.into());
        }
    });

    let has_ended = app.watch(Session::shows_ending);
    effect(move || {
        if has_ended.get() {
            wiring.devices.write_value().guard.raise(now());
        }
    });

    let cue_count = app.watch(Session::cue_count);
    effect(move || {
        let has_cue = cue_count.get() > 0;
        let session = app.session.read_untracked();
        if let Some(cue) = session.last_cue().filter(|_| has_cue && !session.settings().is_muted) {
            wiring.devices.read_value().speaker.play(cue);
        }
    });
}

impl Wiring {
    fn listen(self, root: HtmlElement) {
        let key_source: EventTarget =
            if self.app.owns_page { window().into() } else { root.clone().into() };
        keep(listen(&key_source, "keydown", Box::new(move |event| self.on_key(event))));
        for name in pointer::EVENTS {
            keep(listen(&root, name, Box::new(move |event| self.on_pointer(event))));
        }
        keep(intercept(&root, "click", Box::new(move |event| self.on_click(event))));
        if !self.app.owns_page {
            // Keys stop arriving once the player turns to the rest of the page.
            for name in ["focusin", "pointerdown"] {
                keep(listen(&window(), name, Box::new(move |event| self.pause_if_outside(event))));
            }
        }
        keep(listen_to_pads(Box::new(move |input| self.on_pad(input, &root))));
    }

    fn on_key(self, event: &Event) {
        let session = self.app.session.read_untracked();
        let guard = |devices: &mut Devices| {
            keyboard::intent_for(event.unchecked_ref(), &session, &mut devices.guard)
        };
        let intent = guard(&mut self.devices.write_value());
        drop(session);
        if let Some(intent) = intent {
            self.play(intent);
        }
    }

    fn on_pointer(self, event: &Event) {
        let has_ended =
            self.app.session.read_untracked().live_run().is_some_and(|run| run.phase().has_ended());
        let gesture = self.devices.write_value().pointer.follow(event, has_ended);
        let intent = match gesture {
            Some(Gesture::Swipe(direction)) => Some(Intent::Steer(direction)),
            Some(Gesture::Tap(x, y)) if is_within(event, ".board, canvas") => self.point_at(x, y),
            Some(Gesture::DoubleTap) => Some(Intent::Restart),
            _ => None,
        };
        if let Some(intent) = intent {
            self.app.send(intent);
        }
        if event.type_() == "pointerup" {
            self.wake_speaker();
        }
    }

    fn on_click(self, event: &Event) {
        if self.app.session.read_untracked().shows_ending() {
            self.devices.write_value().pointer.screen_click(event);
        }
    }

    fn point_at(self, x: f64, y: f64) -> Option<Intent> {
        let (row, col) = match &*self.scene.read_value() {
            Some(scene) => scene.pick(x, y)?,
            None => {
                let area = self.app.find(".board")?.get_bounding_client_rect();
                let cols = self.app.session.read_untracked().game().board().size().cols;
                let cell = area.width() / f64::from(cols);
                (((y - area.top()) / cell) as f32, ((x - area.left()) / cell) as f32)
            }
        };
        Some(Intent::Point { row, col })
    }

    fn on_pad(self, input: PadInput, root: &HtmlElement) {
        let session = self.app.session.read_untracked();
        let (has_ended, phase) = (session.shows_ending(), session.phase());
        let is_on_board = session.screen() == Screen::Board && !session.shows_help();
        let is_steering = is_on_board && matches!(phase, Phase::Ready | Phase::Playing);
        drop(session);

        let intent = match input {
            PadInput::Unplugged => Intent::Suspend,
            _ if has_ended && !self.devices.write_value().guard.admits(now()) => return,
            PadInput::Toward(direction) if is_steering => Intent::Steer(direction),
            PadInput::Toward(direction) => return focus::move_toward(root, direction),
            PadInput::Accept if !is_steering && focus::press() => return,
            PadInput::Accept | PadInput::Start => Intent::Proceed,
            PadInput::Back => Intent::Back,
            PadInput::View => Intent::ToggleView,
            PadInput::LeftBumper => Intent::TurnLeft,
            PadInput::RightBumper => Intent::TurnRight,
        };
        self.play(intent);
    }

    /// Sends an intent from a key or a gamepad.
    fn play(self, intent: Intent) {
        self.app.send(intent);
        // Once the snake is going, Space must pause it and not press the last button that was used.
        if self.app.session.read_untracked().phase() == Phase::Playing {
            self.app.focus_board();
        }
        self.wake_speaker();
    }

    fn wake_speaker(self) {
        if !self.app.session.read_untracked().settings().is_muted {
            self.devices.write_value().speaker.wake();
        }
    }

    fn pause_if_outside(self, event: &Event) {
        if !is_within(event, ".dragon-snake") {
            self.app.send(Intent::Suspend);
        }
    }
}
