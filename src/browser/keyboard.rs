//! Which intent a key press makes, and which presses are left to the browser.

use web_sys::KeyboardEvent;

use super::dom::{is_within, now};
use crate::play::input::{Action, HammerGuard, Intent, KeyPress};
use crate::play::{Phase, Screen, Session};

enum Response {
    Send(Intent),
    /// Not even the browser may act on it.
    Swallow,
    Ignore,
}

use Response::{Ignore, Send, Swallow};

/// Also prevents the default action of the keys that the game takes, such as scrolling.
pub fn intent_for(
    event: &KeyboardEvent,
    session: &Session,
    guard: &mut HammerGuard,
) -> Option<Intent> {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let (code, key) = (event.code(), event.key());
    // Nothing is typed into a slider: it needs only its arrows.
    let is_typing =
        is_within(event, "input:not([type=range]), textarea, select, [contenteditable]");
    if is_shortcut || is_typing || (key.starts_with("Arrow") && is_within(event, "input")) {
        return None;
    }
    let action = session.settings().bindings.action(KeyPress { code: &code, key: &key });
    let press = Press {
        key: &key,
        action,
        is_repeat: event.repeat(),
        on_button: is_within(event, "button, a, summary"),
    };

    let response = match action {
        Some(Action::Mute) => Send(Intent::ToggleSound),
        Some(Action::Help) => Send(Intent::ToggleHelp),
        _ if session.shows_ending() => press.at_ending(guard),
        _ if session.shows_help() => Ignore,
        _ if session.screen() == Screen::Board => press.on_board(session),
        _ if key == "Escape" => Send(Intent::Back),
        _ => Ignore,
    };
    if !matches!(response, Ignore) {
        event.prevent_default();
    }
    // A held key is one press, except for stepping through a replay.
    let may_repeat = session.viewing().is_some()
        && matches!(action, Some(Action::Steer(way)) if !way.is_vertical());
    match response {
        Send(intent) if may_repeat || !press.is_repeat => Some(intent),
        _ => None,
    }
}

struct Press<'a> {
    key: &'a str,
    action: Option<Action>,
    is_repeat: bool,
    on_button: bool,
}

impl Press<'_> {
    fn on_board(&self, session: &Session) -> Response {
        let (phase, is_space, is_enter) = (session.phase(), self.key == " ", self.key == "Enter");
        let is_moving = phase == Phase::Playing;
        match self.action {
            _ if self.on_button && (is_enter || (is_space && !is_moving)) => Ignore,
            Some(Action::Pause) if is_space => Send(Intent::Proceed),
            Some(action) => Send(action.intent(session.settings().two_keys)),
            None if is_enter && !is_moving => Send(Intent::Proceed),
            None => Ignore,
        }
    }

    fn at_ending(&self, guard: &mut HammerGuard) -> Response {
        let is_for_game = self.action.is_some() || matches!(self.key, "Enter" | " " | "Escape");
        match self.action {
            _ if self.key == "Tab" => {
                guard.lower();
                Ignore
            }
            Some(Action::Restart) => Send(Intent::Restart),
            _ if !is_for_game => Ignore,
            _ if !guard.admits(now()) || self.is_repeat => Swallow,
            Some(Action::Steer(_)) => Swallow,
            _ if self.key == "Enter" && !self.on_button => Send(Intent::Restart),
            _ => Ignore,
        }
    }
}
