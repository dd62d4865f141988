//! Which key does what, as the player has set it.

use super::action::{DEFAULTS, LATER_SEATS};
use super::{Action, KeyPress};
use crate::game::Direction;

/// Keys that the page needs for moving focus and pressing buttons, or that only modify others.
const RESERVED: [&str; 7] = ["Tab", "Enter", "Shift", "Control", "Alt", "AltGraph", "Meta"];

/// One key for one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    pub key: String,
    /// The letter that this keyboard has at that position, once it is known. It is not stored.
    pub cap: Option<char>,
}

impl Binding {
    pub fn new(action: Action, key: String) -> Self {
        Self { action, key, cap: None }
    }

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

/// A binding's place in the list is its *slot*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for (action, keys) in DEFAULTS {
            bindings.extend(keys.iter().map(|&key| Binding::new(action, key.into())));
        }
        bindings.extend(LATER_SEATS.map(|(action, _, key)| Binding::new(action, key.into())));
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
    use crate::game::Direction::{Down, Left, Up};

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
