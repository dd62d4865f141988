//! The keys of each seat, when several people share a keyboard.

use engine::Direction::{self, Down, Left, Right, Up};
use engine::Seats;

use super::action::Action;
use super::bindings::{Binding, Bindings};
use super::key_press::KeyPress;

/// The directions in the order in which their keys are named, as in WASD.
pub const WAYS: [Direction; 4] = [Up, Left, Down, Right];

/// Groups of keys that lie as the arrows do, in the order of [`WAYS`].
const KEY_GROUPS: [[&str; 4]; 5] = [
    ["KeyI", "KeyJ", "KeyK", "KeyL"],
    ["KeyW", "KeyA", "KeyS", "KeyD"],
    ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
    ["KeyT", "KeyF", "KeyG", "KeyH"],
    ["Numpad8", "Numpad4", "Numpad5", "Numpad6"],
];

impl Bindings {
    /// The seat that a key steers when that many people play, and which way.
    ///
    /// A player's key wins over a shortcut, since some layouts have H or R in the place of IJKL.
    pub fn steering(&self, press: KeyPress<'_>, players: usize) -> Option<(usize, Direction)> {
        let seat_of = |slot: usize| match self.0[slot].action {
            Action::Steer(way) => Some((usize::from(self.slot_of(1, way) == Some(slot)), way)),
            Action::SteerSeat(seat, way) if seat < players => Some((seat, way)),
            _ => None,
        };
        self.slot(press, false).and_then(seat_of).or_else(|| seat_of(self.slot(press, true)?))
    }

    /// The number of the binding that steers `seat` this `way`.
    pub fn slot_of(&self, seat: usize, way: Direction) -> Option<usize> {
        let (action, place) =
            if seat < 2 { (Action::Steer(way), seat) } else { (Action::SteerSeat(seat, way), 0) };
        (0..self.0.len()).filter(|&slot| self.0[slot].action == action).nth(place)
    }

    /// The label of the key in `slot`. An extra seat has none where seat 1 or 2 steers with its key.
    pub fn label(&self, slot: usize) -> Option<String> {
        let own = self.0.get(slot)?;
        let takes_it =
            |other: &Binding| matches!(other.action, Action::Steer(_)) && other.is_same_key(own);
        (!own.action.is_for_extra_seat() || !self.0.iter().any(takes_it)).then(|| own.label())
    }

    /// What is printed on each key of `seat`, in the order of [`WAYS`]. A dash stands for a key that
    /// it has lost.
    pub fn key_caps_of_seat(&self, seat: usize) -> [String; 4] {
        WAYS.map(|way| {
            let slot = self.slot_of(seat, way).filter(|&slot| self.label(slot).is_some());
            // Only the first needs the word for the number pad.
            let label = if way == WAYS[0] { Binding::label } else { Binding::short_label };
            slot.map_or_else(|| "–".into(), |slot| label(&self.0[slot]))
        })
    }

    /// The four keys of `seat`, such as "W A S D".
    pub fn keys_of_seat(&self, seat: usize) -> String {
        self.key_caps_of_seat(seat).join(" ")
    }

    /// The first of the players who cannot steer every way by key.
    pub fn player_without_keys(&self, seats: Seats) -> Option<usize> {
        let lacks = |seat, way| self.slot_of(seat, way).and_then(|slot| self.label(slot)).is_none();
        (0..seats.players()).find(|&seat| WAYS.iter().any(|&way| lacks(seat, way)))
    }

    /// These bindings, with `seat` moved to a group of keys that steers nobody else.
    pub fn with_free_keys_for(&self, seat: usize) -> Option<Self> {
        let with_group = |group: [&str; 4]| {
            let mut bindings = self.clone();
            for (way, key) in WAYS.into_iter().zip(group) {
                let slot = self.slot_of(seat, way)?;
                let new = Binding::new(self.0[slot].action, key.into());
                let steers_another = |other: &Binding| match other.action {
                    Action::SteerSeat(other_seat, _) => other_seat != seat,
                    action => matches!(action, Action::Steer(_)),
                };
                if self.0.iter().any(|other| steers_another(other) && other.is_same_key(&new)) {
                    return None;
                }
                bindings.0[slot] = new;
            }
            Some(bindings)
        };
        KEY_GROUPS.into_iter().find_map(with_group)
    }
}
