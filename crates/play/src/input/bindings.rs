//! Which key does what, as the player has set it.

use words::t;

use super::action::{Action, DEFAULTS, EXTRA_SEATS};
use super::key_press::KeyPress;

/// Keys that the page needs for moving focus and pressing buttons, or that only modify others.
const RESERVED: [&str; 7] = ["Tab", "Enter", "Shift", "Control", "Alt", "AltGraph", "Meta"];
/// Each layout has a letter or a mark of its own at these positions, such as Ö or Ñ.
const PUNCTUATION: &str = "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon \
                           Quote IntlBackslash Comma Period Slash";

fn is_punctuation(code: &str) -> bool {
    PUNCTUATION.split(' ').any(|position| position == code)
}

/// One key for one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    pub key: String,
    /// The letter that this keyboard has at that position, once it is known. It is not stored.
    pub letter: Option<char>,
}

impl Binding {
    pub fn new(action: Action, key: String) -> Self {
        Self { action, key, letter: None }
    }

    /// What is printed on the key.
    pub fn label(&self) -> String {
        let key = self.key.strip_prefix("Key").unwrap_or(&self.key);
        match key {
            _ if self.letter.is_some() => self.letter.into_iter().collect(),
            "ArrowUp" => "↑".into(),
            "ArrowRight" => "→".into(),
            "ArrowDown" => "↓".into(),
            "ArrowLeft" => "←".into(),
            "Backspace" => t!(key_backspace),
            "Escape" => t!(key_escape),
            _ if key.len() == 1 => key.to_ascii_uppercase(),
            "Space" => t!(key_space),
            _ => match key.strip_prefix("Numpad") {
                Some(key) => t!(key_on_number_pad, key),
                None => key.trim_start_matches("Digit").into(),
            },
        }
    }

    /// The label without the word for the number pad, for a key that follows another of the pad's.
    pub(super) fn short_label(&self) -> String {
        self.key.strip_prefix("Numpad").map_or_else(|| self.label(), String::from)
    }

    /// One key can be bound both by its position and by its character.
    pub(super) fn is_same_key(&self, other: &Self) -> bool {
        self.key == other.key || self.label() == other.label()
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
        bindings.extend(EXTRA_SEATS.map(|(action, _, key)| Binding::new(action, key.into())));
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

    /// The letters and marks that are bound by where they are.
    pub fn positions(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|binding| binding.key.clone())
            .filter(|key| key.starts_with("Key") || is_punctuation(key))
            .collect()
    }

    /// Whether a press shows that a bound position has another letter than its label says.
    pub fn is_mislabelled(&self, code: &str, key: &str) -> bool {
        let is_wrong =
            |binding: &Binding| binding.key == code && !binding.label().eq_ignore_ascii_case(key);
        let is_latin_letter = code.starts_with("Key") && key.len() == 1;
        let is_mark = is_punctuation(code) && key.chars().count() == 1;
        (is_latin_letter || is_mark) && self.0.iter().any(is_wrong)
    }

    pub fn learn_key_label(&mut self, code: &str, key: &str) {
        for binding in self.0.iter_mut().filter(|binding| binding.key == code) {
            binding.letter = key.chars().next().map(|letter| letter.to_ascii_uppercase());
        }
    }

    /// Positions win over characters: where a layout has R under the S finger, it must steer.
    pub(super) fn slot(&self, press: KeyPress<'_>, of_extra_seats: bool) -> Option<usize> {
        let is_wanted = |binding: &Binding| binding.action.is_for_extra_seat() == of_extra_seats;
        let find =
            |key: &str| self.0.iter().position(|binding| binding.key == key && is_wanted(binding));
        find(press.position()).or_else(|| find(&press.character()?))
    }

    /// Puts the pressed key in place of binding number `slot`, or says why it cannot.
    pub fn rebind(&mut self, slot: usize, press: KeyPress<'_>) -> Result<(), String> {
        if RESERVED.contains(&press.key) {
            let key = if press.key == "Enter" { t!(key_enter) } else { press.key.into() };
            return Err(t!(key_is_reserved, key));
        }
        // Any game needs the other keys, so they may take those of the extra seats.
        let is_extra = self.0.get(slot).is_some_and(|binding| binding.action.is_for_extra_seat());
        let taken = self.slot(press, false).or(self.slot(press, true).filter(|_| is_extra));
        if let Some(taken) = taken.filter(|&taken| taken != slot) {
            return Err(self.0[taken].action.conflict(self.0[taken].label()));
        }
        if let Some(binding) = self.0.get_mut(slot) {
            // By its position, a key of the number pad is not also the digit above the letters.
            let character =
                press.character().filter(|_| !is_extra && !press.code.starts_with("Numpad"));
            binding.letter = None;
            binding.key = character.unwrap_or_else(|| press.position().into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use engine::Direction::{Down, Left, Up};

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
            ("Arabic", "Slash", "؟", Some(Action::Help)),
            ("Japanese input method", "KeyR", "Process", Some(Action::Restart)),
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
