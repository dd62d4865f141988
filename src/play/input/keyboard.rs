//! Which intent a key makes, and which keys are left to the browser.

use super::Response::{self, Ignore, Send, SendAndPass, Swallow};
use super::guard::HammerGuard;
use super::{Action, Intent, KeyPress, ScreenIntent, Situation, Target};
use crate::play::{Cover, Phase, Question, Screen};

#[derive(Clone, Debug)]
pub struct Key {
    pub code: String,
    pub key: String,
    pub is_repeat: bool,
    /// Control, Alt or Meta is held.
    pub is_shortcut: bool,
    pub target: Target,
}

pub(super) fn respond(
    key: Key,
    situation: &Situation<'_>,
    guard: &mut HammerGuard,
    now_millis: f64,
) -> Response {
    if situation.is_rebinding {
        return rebind(key);
    }
    // Nothing is typed into a slider: it needs only its arrows.
    let is_sliding = key.target == Target::Slider && key.key.starts_with("Arrow");
    if key.is_shortcut || is_sliding || key.target == Target::TextField {
        return Ignore;
    }
    let Situation { layout, settings, .. } = situation;
    let press = KeyPress { code: &key.code, key: &key.key };
    let steering = settings.bindings.steering(press).filter(|_| situation.players > 1);
    // Among several players, only a seat's own keys steer it.
    let is_for_all =
        |action: &Action| situation.players == 1 || !matches!(action, Action::Steer(_));
    let other = settings.bindings.action(press).filter(is_for_all);
    let action = steering.map(|(_, way)| Action::Steer(way)).or(other);
    let response = match (layout.cover, action) {
        (_, Some(action @ (Action::Mute | Action::Help))) => Send(action.intent(false)),
        (None | Some(Cover::Result), None) if situation.can_undo && is_for_undo(&key) => {
            Send(Intent::Undo)
        }
        (Some(Cover::Result), _) => at_result(&key, action, guard, now_millis),
        (Some(Cover::Question(question)), _) => at_question(&key, action, question),
        (Some(Cover::Help | Cover::Progress), _) => Ignore,
        (None, _) if layout.screen == Screen::Board => on_board(&key, action, situation),
        (None, _) if key.key == "Escape" => Send(Intent::Back),
        (None, _) => Ignore,
    };
    // A held key is one press, except for stepping through a replay.
    let may_repeat =
        layout.is_replay && matches!(action, Some(Action::Steer(way)) if !way.is_vertical());
    match response {
        Send(_) if key.is_repeat && !may_repeat => Swallow,
        response => match steering {
            Some((seat, _)) => response.for_seat(seat),
            None => response,
        },
    }
}

/// These serve wherever the player has not bound them to something else.
fn is_for_undo(key: &Key) -> bool {
    matches!(&*key.key, "u" | "U" | "z" | "Z" | "Backspace")
}

fn on_board(key: &Key, action: Option<Action>, situation: &Situation<'_>) -> Response {
    let (is_space, is_enter) = (key.key == " ", key.key == "Enter");
    let is_moving = situation.phase == Phase::Playing;
    match action {
        _ if key.target.is_button() && (is_enter || (is_space && !is_moving)) => Ignore,
        Some(Action::Pause) if is_space => Send(Intent::Proceed),
        Some(action) => Send(action.intent(situation.settings.two_keys)),
        None if is_enter && !is_moving => Send(Intent::Proceed),
        None => Ignore,
    }
}

fn at_result(key: &Key, action: Option<Action>, guard: &mut HammerGuard, now: f64) -> Response {
    let is_for_game = action.is_some() || matches!(&*key.key, "Enter" | " " | "Escape");
    match action {
        _ if key.key == "Tab" => {
            guard.lower();
            Ignore
        }
        Some(Action::Restart) => Send(Intent::Restart),
        _ if !is_for_game => Ignore,
        _ if !guard.admits(now) || key.is_repeat => Swallow,
        Some(Action::Steer(_)) => Swallow,
        _ if key.key == "Enter" && !key.target.is_button() => Send(Intent::Restart),
        _ => Ignore,
    }
}

/// Restart's key again means yes. Hint's means no, since it is how hints are put away.
fn at_question(key: &Key, action: Option<Action>, question: Question) -> Response {
    match (question, action) {
        _ if key.is_repeat && key.key != "Tab" => Swallow,
        (Question::Restart, Some(Action::Restart)) => Send(Intent::Confirm),
        (Question::Hints, Some(Action::Hint)) => Send(Intent::Back),
        (_, Some(Action::Steer(_))) => Swallow,
        _ => Ignore,
    }
}

fn rebind(Key { code, key, is_shortcut, is_repeat, .. }: Key) -> Response {
    match &*key {
        "Shift" => Ignore,
        _ if is_repeat => Swallow,
        _ if is_shortcut || key == "Tab" => SendAndPass(ScreenIntent::Rebind(None).into()),
        "Escape" => Send(ScreenIntent::Rebind(None).into()),
        _ => Send(ScreenIntent::BindKey { code, key }.into()),
    }
}
