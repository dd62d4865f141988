//! Connects the keyboard, the pointer and gamepads to the game.

use leptos::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

use super::app::App;
use super::feedback::Feedback;
use super::lifetime::{after_render, keep};
use crate::browser::dom::{document, intercept, is_within, listen, now, window};
use crate::browser::gamepad::listen_to_pads;
use crate::browser::{extras, focus, input};
use crate::play::input::{Input, Intent, PadInput, Policy, Response, Situation};
use crate::play::{Cover, Phase};

#[derive(Clone, Copy)]
struct Devices {
    app: App,
    feedback: Feedback,
    policy: StoredValue<Policy>,
    uses_pad: RwSignal<bool>,
}

pub fn connect(app: App, feedback: Feedback) {
    let (policy, uses_pad) = (StoredValue::<Policy>::default(), RwSignal::new(false));
    let devices = Devices { app, feedback, policy, uses_pad };
    Effect::new(move || {
        if let Some(root) = app.root.get() {
            devices.listen(&root);
        }
    });

    let cover = app.cover();
    Effect::new(move || {
        if cover.get() == Some(Cover::Result) {
            policy.write_value().note_result(now());
        }
    });

    let is_playing = app.stage.watch(|stage| stage.phase() == Phase::Playing);
    Effect::new(move || {
        if uses_pad.get() && is_playing.get() {
            keep(extras::Awake::new());
        }
    });

    let positions = app.profile.read_untracked().settings().bindings.positions();
    leptos::task::spawn_local_scoped_with_cancellation(async move {
        for (code, key) in extras::typed_at(positions).await {
            devices.note_cap(code, key);
        }
    });
}

impl Devices {
    fn listen(self, root: &HtmlElement) {
        let key_source: EventTarget =
            if self.app.owns_page { window().into() } else { root.clone().into() };
        keep(listen(&key_source, "keydown", move |event| self.on_key(event)));
        keep(input::POINTER_EVENTS.map(|name| listen(root, name, move |it| self.on_pointer(it))));
        keep(intercept(root, "click", move |event| self.before_click(event)));
        keep(listen(root, "click", move |_| after_render(move || self.rescue_focus())));
        keep(listen_to_pads(move |input, pad| self.on_pad(input, pad)));
        if !self.app.owns_page {
            // Keys stop arriving once the player turns to the rest of the page.
            for name in ["focusin", "pointerdown"] {
                keep(listen(&window(), name, move |event| self.pause_if_outside(event)));
            }
        }
    }

    fn on_key(self, event: &Event) {
        let input = input::key(event);
        if let Input::Key(key) = &input {
            self.note_cap(key.code.clone(), key.key.clone());
        }
        if self.play(input) {
            event.prevent_default();
        }
    }

    /// Learns what is printed on a key, if that is news.
    fn note_cap(self, code: String, key: String) {
        let is_news =
            self.app.profile.read_untracked().settings().bindings.is_mislabelled(&code, &key);
        if is_news {
            self.app.send(Intent::NoteCap { code, key });
        }
    }

    /// A gamepad goes on reporting while the player is busy with another window, or the host's page.
    fn on_pad(self, input: PadInput, pad: usize) {
        let is_attended =
            (self.app.owns_page || self.has_focus_within()) && document().has_focus() == Ok(true);
        if input == PadInput::Unplugged || is_attended {
            self.uses_pad.maybe_update(|uses_pad| !std::mem::replace(uses_pad, true));
            self.play(Input::Pad(input, pad, input::focused()));
        }
    }

    fn has_focus_within(self) -> bool {
        self.app.root.get_untracked().is_some_and(|root| root.matches(":focus-within") == Ok(true))
    }

    fn on_pointer(self, event: &Event) {
        if input::pointer(event).is_some_and(|input| self.take(input)) {
            event.prevent_default();
        }
        if event.type_() == "pointerup" {
            self.feedback.note_press();
        }
    }

    fn before_click(self, event: &Event) {
        if self.take(input::click(event)) {
            event.prevent_default();
            event.stop_propagation();
        } else if input::is_by_pointer(event) && is_within(event, ".play button") {
            // Space must now pause, and not press this button again.
            self.app.focus(&[".stage"]);
        }
    }

    /// A button that removed itself must not take focus with it.
    fn rescue_focus(self) {
        if document().active_element() == document().body().map(Into::into) {
            self.app.focus(&[".screen", ".stage"]);
        }
    }

    /// Like [`take`](Self::take), for a key or a gamepad.
    fn play(self, input: Input) -> bool {
        let is_taken = self.take(input);
        if is_taken {
            // Once the snake is going, Space must pause it and not press the last button used.
            if self.app.stage.read_untracked().phase() == Phase::Playing {
                self.app.focus(&[".stage"]);
            }
            self.feedback.note_press();
        }
        is_taken
    }

    /// Does what the policy makes of `input`, and says whether the browser must leave it alone.
    fn take(self, input: Input) -> bool {
        let response = self.judge(input);
        let is_taken = !matches!(response, Response::Ignore | Response::SendAndPass(_));
        match response {
            Response::Ignore | Response::Swallow => {}
            Response::Send(intent) | Response::SendAndPass(intent) => self.app.send(intent),
            Response::PointAt(x, y) => {
                if let Some((row, col)) = self.cell_at(x.into(), y.into()) {
                    self.app.send(Intent::Point { row, col });
                }
            }
            Response::MoveFocus(direction) => {
                if let Some(root) = self.app.root.get_untracked() {
                    focus::move_toward(&root, direction);
                }
            }
            Response::PressFocused => focus::press(),
        }
        is_taken
    }

    fn judge(self, input: Input) -> Response {
        let App { stage, navigation, profile, .. } = self.app;
        let profile = profile.read_untracked();
        let situation =
            Situation::of(&stage.read_untracked(), &navigation.read_untracked(), &profile);
        self.policy.write_value().respond(input, &situation, now())
    }

    /// The row and column under a point of the viewport.
    fn cell_at(self, x: f64, y: f64) -> Option<(f32, f32)> {
        if let Some(find) = &*self.app.cell_finder.read_value() {
            return find(x, y);
        }
        let area = self.app.find(".board")?.get_bounding_client_rect();
        let cols = self.app.stage.read_untracked().game().board().size().cols;
        let cell = area.width() / f64::from(cols);
        Some((((y - area.top()) / cell) as f32, ((x - area.left()) / cell) as f32))
    }

    fn pause_if_outside(self, event: &Event) {
        if !is_within(event, ".dragon-snake") {
            self.app.send(Intent::Suspend);
        }
    }
}
