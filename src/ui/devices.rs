//! Connects the keyboard, pointer, gamepads and speaker to the game.

use leptos::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

use super::app::{App, after_render, keep};
use super::arena::CellPicker;
use crate::browser::buzz::buzz;
use crate::browser::dom::{document, intercept, is_within, listen, now, window};
use crate::browser::gamepad::listen_to_pads;
use crate::browser::sound::Speaker;
use crate::browser::{extras, focus, input};
use crate::play::input::{Input, Intent, PadInput, Policy, Response, Situation};
use crate::play::{Cover, Moment, Phase, Stage};

#[derive(Clone, Copy)]
struct Devices {
    app: App,
    picker: CellPicker,
    uses_pad: RwSignal<bool>,
    policy: StoredValue<Policy>,
    speaker: StoredValue<Speaker, LocalStorage>,
}

pub fn connect(app: App, picker: CellPicker) {
    let (policy, speaker) = (StoredValue::default(), StoredValue::new_local(Speaker::default()));
    let devices = Devices { app, picker, uses_pad: RwSignal::new(false), policy, speaker };
    Effect::new(move || app.root.get().into_iter().for_each(|root| devices.listen(&root)));

    let cover = app.cover();
    Effect::new(move || {
        if cover.get() == Some(Cover::Result) {
            policy.write_value().note_result(now());
            if extras::keeps_storage_silently() {
                extras::ask_to_keep_storage();
            }
        }
    });

    let is_playing = app.stage.watch(|stage| stage.phase() == Phase::Playing);
    Effect::new(move || {
        if devices.uses_pad.get() && is_playing.get() {
            keep(extras::Awake::new());
        }
    });

    let positions = app.profile.read_untracked().settings().bindings.positions();
    leptos::task::spawn_local(async move {
        extras::typed_at(positions)
            .await
            .into_iter()
            .for_each(|(code, key)| devices.note_cap(code, key));
    });

    let moment = app.stage.watch(Stage::moment);
    Effect::new(move || moment.get().into_iter().for_each(|moment| devices.announce(moment)));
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
        // The game may have been unmounted by the time that the browser tells.
        let is_news = !self.uses_pad.is_disposed()
            && self.app.profile.read_untracked().settings().bindings.is_mislabelled(&code, &key);
        if is_news {
            self.app.send(Intent::NoteCap { code, key });
        }
    }

    /// A gamepad goes on reporting while the player is busy with another window, or the host's page.
    fn on_pad(self, input: PadInput, pad: usize) {
        let is_within = self.app.owns_page
            || self
                .app
                .root
                .get_untracked()
                .is_some_and(|it| it.matches(":focus-within") == Ok(true));
        if input == PadInput::Unplugged || (is_within && document().has_focus() == Ok(true)) {
            self.uses_pad.maybe_update(|uses_pad| !std::mem::replace(uses_pad, true));
            self.play(Input::Pad(input, pad, input::focused()));
        }
    }

    fn on_pointer(self, event: &Event) {
        if input::pointer(event).is_some_and(|input| self.take(input)) {
            event.prevent_default();
        }
        if event.type_() == "pointerup" {
            self.wake_speaker();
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
            self.wake_speaker();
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
                let root = self.app.root.get_untracked();
                root.iter().for_each(|root| focus::move_toward(root, direction));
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
        if let Some(pick) = &*self.picker.read_value() {
            return pick(x, y);
        }
        let area = self.app.find(".board")?.get_bounding_client_rect();
        let cols = self.app.stage.read_untracked().game().board().size().cols;
        let cell = area.width() / f64::from(cols);
        Some((((y - area.top()) / cell) as f32, ((x - area.left()) / cell) as f32))
    }

    fn announce(self, moment: Moment) {
        if !self.is_muted() {
            self.speaker.read_value().play(moment);
        }
        let stage = self.app.stage.read_untracked();
        let is_players_own = stage.live_run().is_some_and(|run| run.autopilot().is_none());
        if is_players_own && !self.app.profile.read_untracked().settings().is_still {
            buzz(moment.cue);
        }
    }

    fn is_muted(self) -> bool {
        self.app.profile.read_untracked().settings().is_muted
    }

    fn wake_speaker(self) {
        if !self.is_muted() {
            self.speaker.write_value().wake();
        }
    }

    fn pause_if_outside(self, event: &Event) {
        if !is_within(event, ".dragon-snake") {
            self.app.send(Intent::Suspend);
        }
    }
}
