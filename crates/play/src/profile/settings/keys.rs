//! The stored form of the key bindings: an object with a list of keys for each action.

use std::fmt;

use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserializer, Serializer};

use crate::input::{Action, Binding, Bindings};

const MAX_KEYS_PER_ACTION: usize = 8;

/// The actions of the third and fourth seats whose keys the player has changed.
pub fn rebound_seat_actions(bindings: &Bindings) -> Vec<Action> {
    let defaults = Bindings::default();
    let is_rebound = |&action: &Action| bindings.of(action).ne(defaults.of(action));
    Action::of_extra_seats().filter(is_rebound).collect()
}

pub fn serialize<S: Serializer>(bindings: &Bindings, serializer: S) -> Result<S::Ok, S::Error> {
    let keys_of = |action| Vec::from_iter(bindings.of(action).map(|binding| &binding.key));
    let actions = Action::all().chain(rebound_seat_actions(bindings));
    serializer.collect_map(actions.map(|action| (action.name(), keys_of(action))))
}

pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Bindings, D::Error> {
    deserializer.deserialize_map(BindingsVisitor)
}

fn all_actions() -> impl Iterator<Item = Action> {
    Action::all().chain(Action::of_extra_seats())
}

/// An action that is not stored has its default keys, and one that is unknown is ignored.
struct BindingsVisitor;

impl<'a> Visitor<'a> for BindingsVisitor {
    type Value = Bindings;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("1 to 8 keys for each action")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Bindings, A::Error> {
        let mut stored = Bindings(Vec::new());
        while let Some(name) = object.next_key::<String>()? {
            let action = all_actions().find(|action| action.name() == name);
            let Some(action) = action.filter(|&action| stored.of(action).next().is_none()) else {
                object.next_value::<IgnoredAny>()?;
                continue;
            };
            let keys: Vec<String> = object.next_value()?;
            if !(1..=MAX_KEYS_PER_ACTION).contains(&keys.len()) {
                return Err(A::Error::invalid_length(keys.len(), &self));
            }
            stored.0.extend(keys.into_iter().map(|key| Binding::new(action, key)));
        }
        let (defaults, mut bindings) = (Bindings::default(), Vec::new());
        for action in all_actions() {
            let source = if stored.of(action).next().is_some() { &stored } else { &defaults };
            bindings.extend(source.of(action).cloned());
        }
        Ok(Bindings(bindings))
    }
}
