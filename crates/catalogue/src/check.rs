//! How a translation differs from English.

use std::fmt;

use crate::catalogue::Catalogue;
use crate::message::{Message, PLURAL_FORMS};

/// The first text of each is the id of a message.
#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    Missing(String),
    Unknown(String),
    MissingVariable(String, String),
    UnknownVariable(String, String),
    /// English selects by this word, such as `hard`, and the translation has no such variant.
    MissingVariant(String, String),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(id) => write!(f, "{id} is missing"),
            Self::Unknown(id) => write!(f, "{id} is not in English"),
            Self::MissingVariable(id, name) => write!(f, "{id} leaves out ${name}"),
            Self::UnknownVariable(id, name) => write!(f, "{id} has ${name}, but English does not"),
            Self::MissingVariant(id, key) => write!(f, "{id} has no variant [{key}]"),
        }
    }
}

pub fn problems(translation: &Catalogue, english: &Catalogue) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (id, original) in &english.messages {
        match translation.messages.get(id) {
            Some(message) => problems.extend(differences(id, message, original)),
            None => problems.push(Problem::Missing(id.clone())),
        }
    }
    let unknown = translation.messages.keys().filter(|id| !english.messages.contains_key(*id));
    problems.extend(unknown.cloned().map(Problem::Unknown));
    problems
}

fn differences(id: &str, message: &Message, original: &Message) -> Vec<Problem> {
    let (own, english) = (message.variables(), original.variables());
    let mut problems = Vec::new();
    for name in only_in(&english, &own) {
        problems.push(Problem::MissingVariable(id.into(), name));
    }
    for name in only_in(&own, &english) {
        problems.push(Problem::UnknownVariable(id.into(), name));
    }
    for key in only_in(&word_keys(original), &word_keys(message)) {
        problems.push(Problem::MissingVariant(id.into(), key));
    }
    problems
}

/// The keys that are neither numbers nor plural forms, both of which depend on the language.
fn word_keys(message: &Message) -> Vec<&str> {
    let is_word =
        |key: &&str| key.parse::<u64>().is_err() && *key != "other" && !PLURAL_FORMS.contains(key);
    message.selects().flat_map(|select| select.keys()).filter(is_word).collect()
}

fn only_in(these: &[&str], others: &[&str]) -> Vec<String> {
    these.iter().filter(|name| !others.contains(name)).map(|&name| name.into()).collect()
}
