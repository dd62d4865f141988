use super::Intent;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::play::profile::Switch;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    Pause,
    Restart,
    Hint,
    View,
    Mute,
    Help,
}

/// Each action's keys. A one-character key is the character typed, so that P is Pause on every
/// layout. A longer one is a position (`KeyboardEvent.code`), so that WASD keeps its shape.
const DEFAULTS: [(Action, &[&str]); 10] = [
    (Action::Steer(Up), &["ArrowUp", "KeyW"]),
    (Action::Steer(Left), &["ArrowLeft", "KeyA"]),
    (Action::Steer(Down), &["ArrowDown", "KeyS"]),
    (Action::Steer(Right), &["ArrowRight", "KeyD"]),
    (Action::Pause, &["Space", "p", "Escape"]),
    (Action::Restart, &["r"]),
    (Action::Hint, &["h"]),
    (Action::View, &["v"]),
    (Action::Mute, &["m"]),
    (Action::Help, &["?"]),
];

/// Keys that the page needs for moving focus and pressing buttons, or that only modify others.
const RESERVED: [&str; 7] = ["Tab", "Enter", "Shift", "Control", "Alt", "AltGraph", "Meta"];

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|(action, _)| *action)
    }

    /// Also its name in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::View => "view",
            Self::Mute => "mute",
            Self::Help => "help",
        }
    }

    /// With `two_keys`, left and right turn the snake to its own left and right.
    pub fn intent(self, two_keys: bool) -> Intent {
        match self {
            Self::Steer(Left) if two_keys => Intent::TurnLeft,
            Self::Steer(Right) if two_keys => Intent::TurnRight,
            Self::Steer(_) if two_keys => Intent::Straight,
            Self::Steer(direction) => Intent::Steer(direction),
            Self::Pause => Intent::TogglePause,
            Self::Restart => Intent::Restart,
            Self::Hint => Intent::ToggleHints,
            Self::View => Intent::ToggleView,
            Self::Mute => Intent::Toggle(Switch::Mute),
            Self::Help => Intent::ToggleHelp,
        }
    }
}

/// The `code` and `key` of a keyboard event.
#[derive(Clone, Copy)]
pub struct KeyPress<'a> {
    pub code: &'a str,
    pub key: &'a str,
}

impl KeyPress<'_> {
    /// Some virtual keyboards give no code.
    fn position(&self) -> &str {
        match (self.code, self.key) {
            ("", " ") => "Space",
            ("", key) => key,
            (code, _) => code,
        }
    }

    /// On a layout without Latin letters, the letter that a US layout has there.
    fn character(&self) -> Option<String> {
        let text = if self.key.is_ascii() { self.key } else { self.code.strip_prefix("Key")? };
        (text.len() == 1 && text != " ").then(|| text.to_ascii_lowercase())
    }
}

/// One key for one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    pub key: String,
}

impl Binding {
    /// The key as its cap shows it.
    pub fn label(&self) -> String {
        let key = self.key.strip_prefix("Key").unwrap_or(&self.key);
        match key {
            "ArrowUp" => "↑".into(),
            "ArrowRight" => "→".into(),
            "ArrowDown" => "↓".into(),
            "ArrowLeft" => "←".into(),
            "Escape" => "Esc".into(),
            _ if key.len() == 1 => key.to_ascii_uppercase(),
            _ => key.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for (action, keys) in DEFAULTS {
            bindings.extend(keys.iter().map(|&key| Binding { action, key: key.into() }));
        }
        Self(bindings)
    }
}

impl Bindings {
    pub fn of(&self, action: Action) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.action == action)
    }

    pub fn action(&self, press: KeyPress<'_>) -> Option<Action> {
        self.slot(press).map(|slot| self.0[slot].action)
    }

    /// Positions win over characters: where a layout has R under the S finger, it must steer.
    fn slot(&self, press: KeyPress<'_>) -> Option<usize> {
        let find = |key: &str| self.0.iter().position(|binding| binding.key == key);
        find(press.position()).or_else(|| find(&press.character()?))
    }

    /// Puts the pressed key in place of binding number `slot`, or says why it cannot.
    pub fn rebind(&mut self, slot: usize, press: KeyPress<'_>) -> Result<(), String> {
        if RESERVED.contains(&press.key) {
            return Err(format!("{} cannot be used: the page needs it.", press.key));
        }
        if let Some(taken) = self.slot(press).filter(|&taken| taken != slot) {
            let (key, action) = (self.0[taken].label(), self.0[taken].action.name());
            return Err(format!("{key} is already used for {action}. Change that key first."));
        }
        if let Some(binding) = self.0.get_mut(slot) {
            binding.key = press.character().unwrap_or_else(|| press.position().into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press<'a>(code: &'a str, key: &'a str) -> KeyPress<'a> {
        KeyPress { code, key }
    }

    #[test]
    fn steering_follows_positions_and_mnemonics_follow_characters() {
        for (layout, code, key, action) in [
            ("AZERTY", "KeyW", "z", Some(Action::Steer(Up))),
            ("AZERTY", "KeyZ", "w", None),
            ("AZERTY", "Semicolon", "m", Some(Action::Mute)),
            ("AZERTY", "KeyM", "?", Some(Action::Help)),
            ("Colemak", "KeyS", "r", Some(Action::Steer(Down))),
            ("Russian", "KeyP", "з", Some(Action::Pause)),
            ("Caps Lock", "KeyP", "P", Some(Action::Pause)),
            ("virtual", "", "ArrowLeft", Some(Action::Steer(Left))),
        ] {
            assert_eq!(Bindings::default().action(press(code, key)), action, "{layout} {code}");
        }
    }

    #[test]
    fn a_rebound_key_replaces_only_its_own_slot() {
        let mut bindings = Bindings::default();
        bindings.rebind(1, press("KeyI", "i")).unwrap();
        assert_eq!(bindings.action(press("KeyI", "i")), Some(Action::Steer(Up)));
        assert_eq!(bindings.action(press("ArrowUp", "ArrowUp")), Some(Action::Steer(Up)));
        assert_eq!(bindings.action(press("KeyW", "w")), None);
    }

    #[test]
    fn a_conflict_is_explained_and_changes_nothing() {
        let mut bindings = Bindings::default();
        let taken = bindings.rebind(1, press("KeyM", "m")).unwrap_err();
        assert!(taken.starts_with("M is already used for mute"), "{taken}");
        assert!(bindings.rebind(1, press("Tab", "Tab")).is_err());
        assert_eq!(bindings, Bindings::default());
    }
}
