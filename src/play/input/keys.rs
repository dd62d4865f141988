use super::Intent;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::play::profile::Switch;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// Steering for the third or the fourth player, whose keys do nothing in other games.
    SteerLater(usize, Direction),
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

/// The first two players have the first and the second key of each direction.
const LATER_SEATS: [(Action, &str, &str); 8] = [
    (Action::SteerLater(2, Up), "up for player 3", "KeyI"),
    (Action::SteerLater(2, Left), "left for player 3", "KeyJ"),
    (Action::SteerLater(2, Down), "down for player 3", "KeyK"),
    (Action::SteerLater(2, Right), "right for player 3", "KeyL"),
    (Action::SteerLater(3, Up), "up for player 4", "Numpad8"),
    (Action::SteerLater(3, Left), "left for player 4", "Numpad4"),
    (Action::SteerLater(3, Down), "down for player 4", "Numpad5"),
    (Action::SteerLater(3, Right), "right for player 4", "Numpad6"),
];

/// Keys that the page needs for moving focus and pressing buttons, or that only modify others.
const RESERVED: [&str; 7] = ["Tab", "Enter", "Shift", "Control", "Alt", "AltGraph", "Meta"];

impl Action {
    /// Those of a player who is alone.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|(action, _)| *action)
    }

    pub fn of_later_seats() -> impl Iterator<Item = Self> {
        LATER_SEATS.iter().map(|(action, ..)| *action)
    }

    fn is_later(self) -> bool {
        matches!(self, Self::SteerLater(..))
    }

    /// Also its name in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::SteerLater(..) => {
                LATER_SEATS.iter().find(|(action, ..)| *action == self).map_or("", |it| it.1)
            }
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
            Self::SteerLater(_, direction) => Self::Steer(direction).intent(two_keys),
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

    /// The arrow that it is, or that is printed on it, whether Num Lock is on or off.
    fn arrow(&self) -> Option<&str> {
        match self.code {
            "Numpad8" => Some("ArrowUp"),
            "Numpad6" => Some("ArrowRight"),
            "Numpad2" => Some("ArrowDown"),
            "Numpad4" => Some("ArrowLeft"),
            _ => Some(self.key).filter(|key| key.starts_with("Arrow")),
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
    /// The letter that this keyboard has at that position, once it is known. It is not stored.
    pub cap: Option<char>,
}

impl Binding {
    /// The key as its cap shows it.
    pub fn label(&self) -> String {
        let key = self.key.strip_prefix("Key").unwrap_or(&self.key);
        match key {
            _ if self.cap.is_some() => self.cap.into_iter().collect(),
            "ArrowUp" => "↑".into(),
            "ArrowRight" => "→".into(),
            "ArrowDown" => "↓".into(),
            "ArrowLeft" => "←".into(),
            "Escape" => "Esc".into(),
            _ if key.len() == 1 => key.to_ascii_uppercase(),
            _ => key.replace("Numpad", "Num ").replace("Digit", ""),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for (action, keys) in DEFAULTS {
            bindings.extend(keys.iter().map(|&key| Binding { action, key: key.into(), cap: None }));
        }
        bindings.extend(LATER_SEATS.map(|(action, _, key)| Binding {
            action,
            key: key.into(),
            cap: None,
        }));
        Self(bindings)
    }
}

impl Bindings {
    pub fn of(&self, action: Action) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.action == action)
    }

    pub fn action(&self, press: KeyPress<'_>) -> Option<Action> {
        let as_arrow = || self.slot(KeyPress { code: press.arrow()?, key: "" }, false);
        self.slot(press, false).or_else(as_arrow).map(|slot| self.0[slot].action)
    }

    /// The letter keys that are bound by where they are.
    pub fn positions(&self) -> Vec<String> {
        self.0.iter().map(|it| it.key.clone()).filter(|key| key.starts_with("Key")).collect()
    }

    /// Whether a press shows that a bound position has another letter than its label says.
    pub fn is_mislabelled(&self, code: &str, key: &str) -> bool {
        let is_wrong = |it: &Binding| it.key == code && !it.label().eq_ignore_ascii_case(key);
        code.starts_with("Key") && key.len() == 1 && self.0.iter().any(is_wrong)
    }

    pub fn note_cap(&mut self, code: &str, key: &str) {
        for binding in self.0.iter_mut().filter(|it| it.key == code) {
            binding.cap = key.chars().next().map(|letter| letter.to_ascii_uppercase());
        }
    }

    /// The seat that a key steers when several people play, and which way.
    pub fn steering(&self, press: KeyPress<'_>) -> Option<(usize, Direction)> {
        let slot = self.slot(press, false).or_else(|| self.slot(press, true))?;
        match self.0[slot].action {
            Action::Steer(way) => Some((usize::from(self.slot_of(1, way) == Some(slot)), way)),
            Action::SteerLater(seat, way) => Some((seat, way)),
            _ => None,
        }
    }

    /// The number of the binding that steers `seat` this `way`.
    pub fn slot_of(&self, seat: usize, way: Direction) -> Option<usize> {
        let (action, place) =
            if seat < 2 { (Action::Steer(way), seat) } else { (Action::SteerLater(seat, way), 0) };
        (0..self.0.len()).filter(|&slot| self.0[slot].action == action).nth(place)
    }

    /// The cap of the key in `slot`. A later seat has none where its key has gone to another use.
    pub fn label(&self, slot: usize) -> Option<String> {
        let (own, label) = self.0.get(slot).map(|own| (own, own.label()))?;
        let takes_it = |other: &Binding| !other.action.is_later() && other.label() == label;
        (!own.action.is_later() || !self.0.iter().any(takes_it)).then_some(label)
    }

    /// Positions win over characters: where a layout has R under the S finger, it must steer.
    fn slot(&self, press: KeyPress<'_>, of_later_seats: bool) -> Option<usize> {
        let is_wanted = |binding: &Binding| binding.action.is_later() == of_later_seats;
        let find = |key: &str| self.0.iter().position(|it| it.key == key && is_wanted(it));
        find(press.position()).or_else(|| find(&press.character()?))
    }

    /// Puts the pressed key in place of binding number `slot`, or says why it cannot.
    pub fn rebind(&mut self, slot: usize, press: KeyPress<'_>) -> Result<(), String> {
        if RESERVED.contains(&press.key) {
            return Err(format!("{} cannot be used: the page needs it.", press.key));
        }
        // The keys of the later seats give way to those that every game needs.
        let is_later = self.0.get(slot).is_some_and(|binding| binding.action.is_later());
        let taken = self.slot(press, false).or(self.slot(press, true).filter(|_| is_later));
        if let Some(taken) = taken.filter(|&taken| taken != slot) {
            let (key, action) = (self.0[taken].label(), self.0[taken].action.name());
            return Err(format!("{key} is already used for {action}. Change that key first."));
        }
        if let Some(binding) = self.0.get_mut(slot) {
            // By its position, a key of the number pad is not also the digit above the letters.
            let character =
                press.character().filter(|_| !is_later && !press.code.starts_with("Numpad"));
            binding.cap = None;
            binding.key = character.unwrap_or_else(|| press.position().into());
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
            ("Num Lock off", "Numpad8", "ArrowUp", Some(Action::Steer(Up))),
            ("Num Lock on", "Numpad2", "2", Some(Action::Steer(Down))),
            ("remapped", "CapsLock", "ArrowLeft", Some(Action::Steer(Left))),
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
    fn a_key_of_the_number_pad_is_bound_whatever_num_lock_says() {
        let mut bindings = Bindings::default();
        bindings.rebind(1, press("Numpad7", "7")).unwrap();
        assert_eq!(bindings.action(press("Numpad7", "Home")), Some(Action::Steer(Up)));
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
