//! Which intent a key makes, and which keys are left to the browser.

use engine::Direction::{Left, Right};

use super::action::Action;
use super::event::{Key, Target};
use super::guard::ResultGuard;
use super::intent::DeviceIntent::{self, Game, Navigation, Profile, Rebind, Run};
use super::intent::Response::{self, Ignore, Send, SendAndPass, Swallow};
use super::key_press::KeyPress;
use super::rebinding::RebindIntent;
use super::situation::Situation;
use crate::game::GameIntent;
use crate::launcher::RunIntent;
use crate::navigation::{NavigationIntent, OpenDialog, Question, RunChange, Screen};
use crate::profile::{ProfileIntent, Switch};
use crate::run::{Status, Turn};

pub(super) fn respond(
    key: Key,
    situation: &Situation<'_>,
    guard: &mut ResultGuard,
    now_millis: f64,
) -> Response {
    if situation.is_rebinding {
        return rebind(key);
    }
    // Nothing is typed into a slider: it needs only its arrows.
    let is_sliding = key.target == Target::Slider && key.key.starts_with("Arrow");
    if is_sliding || key.target == Target::TextField {
        return Ignore;
    }
    let &Situation { layout, settings, players, .. } = situation;
    let press = KeyPress { code: &key.code, key: &key.key };
    let can_undo = situation.can_undo && matches!(layout.dialog, None | Some(OpenDialog::Result));
    if key.is_shortcut {
        let undoes = can_undo && press.character().as_deref() == Some("z");
        return if undoes { Send(Run(RunIntent::Undo)) } else { Ignore };
    }
    let steering = settings.bindings.steering(press, players).filter(|_| players > 1);
    // Among several players, only a seat's own keys steer it.
    let is_for_all = |action: &Action| players == 1 || !matches!(action, Action::Steer(_));
    let other = settings.bindings.action(press).filter(is_for_all);
    let action = steering.map(|(_, way)| Action::Steer(way)).or(other);
    let response = match (layout.dialog, action) {
        (_, Some(action @ (Action::Mute | Action::Help))) => Send(intent_of(action, false)),
        (_, None) if can_undo && is_for_undo(press) => Send(Run(RunIntent::Undo)),
        (Some(OpenDialog::Result), _) => at_result(&key, action, guard, now_millis),
        (Some(OpenDialog::Question(question)), _) => at_question(&key, action, question),
        (Some(OpenDialog::Help | OpenDialog::Progress), _) => Ignore,
        (None, _) if layout.screen == Screen::Board => on_board(&key, action, situation),
        (None, _) if key.key == "Escape" => Send(Navigation(NavigationIntent::Back)),
        (None, _) => Ignore,
    };
    // A held key is one press, except for undoing and for stepping through a replay.
    let seeks =
        layout.is_replay && matches!(action, Some(Action::Steer(way)) if !way.is_vertical());
    let may_repeat = seeks || matches!(response, Send(Run(RunIntent::Undo)));
    match response {
        Send(_) if key.is_repeat && !may_repeat => Swallow,
        response => match steering {
            Some((seat, _)) => response.for_seat(seat),
            None => response,
        },
    }
}

/// With `two_keys`, left and right turn the snake to its own left and right.
fn intent_of(action: Action, two_keys: bool) -> DeviceIntent {
    match action {
        Action::Steer(way) | Action::SteerSeat(_, way) => Game(GameIntent::Steer(match way {
            _ if !two_keys => Turn::Toward(way),
            Left => Turn::Left,
            Right => Turn::Right,
            _ => Turn::Straight,
        })),
        Action::Pause => Game(GameIntent::TogglePause),
        Action::Restart => Game(GameIntent::Restart),
        Action::Hint => Run(RunIntent::ToggleHints),
        Action::View => Navigation(NavigationIntent::ToggleView),
        Action::Mute => Profile(ProfileIntent::Toggle(Switch::Mute)),
        Action::Help => Navigation(NavigationIntent::ToggleHelp),
    }
}

/// These keys, and Backspace, undo wherever the player has not bound them to something else.
pub(super) const UNDO_LETTERS: [&str; 2] = ["z", "u"];

fn is_for_undo(press: KeyPress<'_>) -> bool {
    press.key == "Backspace" || press.character().is_some_and(|it| UNDO_LETTERS.contains(&&*it))
}

fn on_board(key: &Key, action: Option<Action>, situation: &Situation<'_>) -> Response {
    let (is_space, is_enter) = (key.key == " ", key.key == "Enter");
    let is_moving = situation.status == Status::Playing;
    match action {
        _ if key.target.is_button() && (is_enter || (is_space && !is_moving)) => Ignore,
        Some(Action::Pause) if is_space => Send(Game(GameIntent::Proceed)),
        Some(action) => Send(intent_of(action, situation.settings.two_keys)),
        None if is_enter && situation.can_skip_round => Send(Game(GameIntent::SkipRound)),
        None if is_enter && !is_moving => Send(Game(GameIntent::Proceed)),
        None => Ignore,
    }
}

fn at_result(key: &Key, action: Option<Action>, guard: &mut ResultGuard, now: f64) -> Response {
    let is_for_game = action.is_some() || matches!(&*key.key, "Enter" | " " | "Escape");
    match action {
        _ if key.key == "Tab" => {
            guard.lower();
            Ignore
        }
        Some(Action::Restart) => Send(Game(GameIntent::Restart)),
        _ if !is_for_game => Ignore,
        _ if !guard.admits(now) || key.is_repeat => Swallow,
        Some(Action::Steer(_)) => Swallow,
        _ if key.key == "Enter" && !key.target.is_button() => Send(Game(GameIntent::Restart)),
        _ => Ignore,
    }
}

/// Restart's key again means yes. Hint's means no, since it is how hints are put away.
fn at_question(key: &Key, action: Option<Action>, question: Question) -> Response {
    match (question, action) {
        _ if key.is_repeat && key.key != "Tab" => Swallow,
        (Question::Run(RunChange::Restart), Some(Action::Restart)) => {
            Send(Navigation(NavigationIntent::Confirm))
        }
        (Question::Run(RunChange::Hints), Some(Action::Hint)) => {
            Send(Navigation(NavigationIntent::Back))
        }
        (_, Some(Action::Steer(_))) => Swallow,
        _ => Ignore,
    }
}

fn rebind(Key { code, key, is_shortcut, is_repeat, .. }: Key) -> Response {
    match &*key {
        "Shift" => Ignore,
        _ if is_repeat => Swallow,
        _ if is_shortcut || key == "Tab" => SendAndPass(Rebind(RebindIntent::Listen(None))),
        "Escape" => Send(Rebind(RebindIntent::Listen(None))),
        _ => Send(Rebind(RebindIntent::Bind { code, key })),
    }
}
