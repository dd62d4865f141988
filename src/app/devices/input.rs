//! Connects the keyboard, the pointer and gamepads to the game.

use leptos::prelude::*;
use play::input::{DeviceIntent, Input, Key, PadInput, Policy, Response, Situation};
use play::{GameIntent, OpenDialog, PageIntent, Profile, ProfileIntent, Status};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HtmlElement, KeyboardEvent, Node};

use crate::app::handle::App;
use crate::browser::dom::{
    document, has_focus_within, has_focused_element, is_within, listen, listen_capturing, now,
    window,
};
use crate::browser::gamepad::listen_to_gamepads;
use crate::browser::wake_lock::WakeLock;
use crate::browser::{focus, input, keyboard_layout};
use crate::widgets::lifetime::{after_render, effect, keep};

#[derive(Clone, Copy)]
pub struct Devices {
    app: App,
    policy: StoredValue<Policy>,
    uses_gamepad: RwSignal<bool>,
    wake_lock: StoredValue<WakeLock, LocalStorage>,
}

impl Devices {
    /// Listens for as long as the current component lives. The board passes on keys and pointers.
    pub fn connect(app: App) -> Self {
        let (policy, uses_gamepad) = (StoredValue::<Policy>::default(), RwSignal::new(false));
        let wake_lock = StoredValue::new_local(WakeLock::default());
        let devices = Self { app, policy, uses_gamepad, wake_lock };
        effect(move || {
            if let Some(root) = app.board.root.get() {
                devices.listen(&root);
            }
        });

        let open_dialog = app.open_dialog();
        effect(move || {
            if open_dialog.get() == Some(OpenDialog::Result) {
                policy.write_value().note_result(now());
            }
        });
        devices
    }

    /// Adds what a game can start without: gamepads, and the labels of the keyboard's layout.
    pub(super) fn connect_extras(self) {
        let Self { app, uses_gamepad, wake_lock, .. } = self;
        keep(listen_to_gamepads(move |input, pad| self.on_gamepad(input, pad)));
        // A gamepad does not count as using the device, so the screen would go dark.
        let is_playing = app.watch_steady(|state| state.status() == Status::Playing);
        effect(move || wake_lock.read_value().set_wanted(uses_gamepad.get() && is_playing.get()));

        let codes = app.profile.read_untracked().settings().bindings.positions();
        leptos::task::spawn_local_scoped_with_cancellation(async move {
            for (code, key) in keyboard_layout::characters_of(codes).await {
                self.learn_key_label(code, key);
            }
        });
    }

    fn listen(self, root: &HtmlElement) {
        let keys: EventTarget =
            if self.app.owns_page { window().into() } else { root.clone().into() };
        keep(listen_capturing(&keys, "keydown", move |event| {
            self.stop_unless_admitted(event, Some(input::key(event)));
        }));
        for name in ["pointerdown", "pointercancel"] {
            keep(listen_capturing(root, name, move |event| {
                self.stop_unless_admitted(event, input::pointer(event));
            }));
        }
        // A slider follows a touch, whatever became of its pointer event.
        keep(listen_capturing(root, "touchstart", move |event| {
            if self.policy.read_value().has_dropped_last_press() && is_within(event, "input") {
                event.prevent_default();
            }
        }));
        keep(listen_capturing(root, "click", move |event| self.before_click(event)));
        keep(listen(root, "click", move |_| after_render(move || self.restore_lost_focus())));
        if !self.app.owns_page {
            // The game gets no more keys once the player turns to the rest of the page.
            for name in ["focusin", "pointerdown"] {
                keep(listen_capturing(&window(), name, move |event| self.pause_if_outside(event)));
            }
        }
    }

    /// Stops an event that the policy does not admit, before any element has seen it.
    fn stop_unless_admitted(self, event: &Event, input: Option<Input>) {
        if input.is_some_and(|input| !self.admits(&input)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    }

    pub fn on_key(self, event: &Event) {
        let input = input::key(event);
        if let Input::Key(Key { code, key, is_shortcut, .. }) = &input {
            // With a modifier, a key types something other than its label.
            if !is_shortcut && !event.unchecked_ref::<KeyboardEvent>().shift_key() {
                self.learn_key_label(code.clone(), key.clone());
            }
            // Browsers do not count these as a use of the page.
            if !is_shortcut && key != "Escape" {
                self.wake_lock.read_value().note_press();
            }
        }
        if self.handle_button(input) {
            event.prevent_default();
        }
    }

    /// Stores what is printed on a key, if the stored label is wrong.
    fn learn_key_label(self, code: String, key: String) {
        let is_mislabelled =
            self.app.profile.read_untracked().settings().bindings.is_mislabelled(&code, &key);
        if is_mislabelled {
            self.app.send(ProfileIntent::LearnKeyLabel { code, key });
        }
    }

    /// A gamepad goes on reporting while the player uses another window, or the host's page.
    fn on_gamepad(self, input: PadInput, pad: usize) {
        let has_focus =
            (self.app.owns_page || self.has_focus_within()) && document().has_focus() == Ok(true);
        if input == PadInput::Unplugged || has_focus {
            self.uses_gamepad.maybe_update(|uses_gamepad| !std::mem::replace(uses_gamepad, true));
            let input = Input::Pad { input, pad, focus: input::focused_target() };
            if self.admits(&input) {
                self.handle_button(input);
            }
        }
    }

    fn has_focus_within(self) -> bool {
        self.app.board.root.get_untracked().is_some_and(|root| has_focus_within(&root))
    }

    pub fn on_pointer(self, event: &Event) {
        if input::pointer(event).is_some_and(|input| self.handle(input)) {
            event.prevent_default();
        }
        if event.type_() == "pointerup" {
            self.app.unlock_sound();
            self.wake_lock.read_value().note_press();
        }
    }

    fn before_click(self, event: &Event) {
        if self.handle(input::click(event)) {
            event.prevent_default();
            event.stop_propagation();
        } else if input::is_by_pointer(event) && is_within(event, ".play button") {
            // Space must now pause, and not press this button again.
            self.focus_board();
        }
    }

    fn focus_board(self) {
        if let Some(board_area) = self.app.board.area.try_get_untracked().flatten() {
            _ = board_area.focus();
        }
    }

    /// A button that removed itself must not take focus with it.
    fn restore_lost_focus(self) {
        if has_focused_element() {
            return;
        }
        match self.app.screen.try_get_untracked().flatten() {
            Some(screen) if screen.is_connected() => _ = screen.focus(),
            _ => self.focus_board(),
        }
    }

    /// Handles the press of a key or of a gamepad button, and says whether it was consumed.
    fn handle_button(self, input: Input) -> bool {
        let is_consumed = self.handle(input);
        if is_consumed {
            // Once the snake is going, Space must pause it and not press the last button used.
            if self.app.game.read_untracked().status() == Status::Playing {
                self.focus_board();
            }
            self.app.unlock_sound();
        }
        is_consumed
    }

    /// Carries out the policy's response to `input`, and says whether the input was consumed.
    fn handle(self, input: Input) -> bool {
        let response = self.ask_policy(input);
        let is_consumed = !matches!(response, Response::Ignore | Response::SendAndPass(_));
        match response {
            Response::Ignore | Response::Swallow => {}
            Response::Send(intent) | Response::SendAndPass(intent) => self.send(intent),
            Response::PointAt(x, y) => {
                if let Some((row, col)) = self.cell_at(x.into(), y.into()) {
                    self.send(DeviceIntent::Game(GameIntent::Point { row, col }));
                }
            }
            Response::MoveFocus(direction) => {
                if let Some(root) = self.app.board.root.get_untracked() {
                    focus::move_toward(&root, direction);
                }
            }
            Response::PressFocused => focus::click_focused(),
        }
        is_consumed
    }

    /// At Manual speed a turn is also a step, so it waits with the clock.
    pub fn send(self, intent: DeviceIntent) {
        let is_held_back = {
            let state = self.app.game.read_untracked();
            state.run().is_manual() && untrack(|| self.app.loader.holds_back(&state))
        };
        if !(is_held_back && matches!(intent, DeviceIntent::Game(_))) {
            self.app.send(intent);
        }
    }

    fn admits(self, input: &Input) -> bool {
        let profile = self.app.profile.read_untracked();
        self.policy.write_value().admits(input, &self.situation(&profile), now())
    }

    fn ask_policy(self, input: Input) -> Response {
        let profile = self.app.profile.read_untracked();
        self.policy.write_value().respond(input, &self.situation(&profile), now())
    }

    fn situation(self, profile: &Profile) -> Situation<'_> {
        let App { game, navigation, notices, rebinding, .. } = self.app;
        Situation::of(
            &game.read_untracked(),
            navigation.read_untracked().screen(),
            self.app.open_dialog().get_untracked(),
            &notices.read_untracked(),
            &rebinding.read_untracked(),
            profile.settings(),
        )
    }

    /// The row and column under a point of the viewport.
    fn cell_at(self, x: f64, y: f64) -> Option<(f32, f32)> {
        if let Some(find) = &*self.app.cell_finder.read_value() {
            return find(x, y);
        }
        let area = self.app.board.grid.get_untracked()?.get_bounding_client_rect();
        let state = self.app.game.read_untracked();
        let size = state.orientation().size_on_screen(state.game().board().size());
        let cell_size = area.width() / f64::from(size.cols);
        let [down, right, up] = [y - area.top(), x - area.left(), area.bottom() - y]
            .map(|pixels| (pixels / cell_size) as f32);
        Some(if state.orientation().is_turned() { (right, up) } else { (down, right) })
    }

    fn pause_if_outside(self, event: &Event) {
        let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
        if self.app.board.root.get_untracked().is_some_and(|root| !root.contains(target.as_ref())) {
            self.app.send(PageIntent::Suspend);
        }
    }
}
