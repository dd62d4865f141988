//! Putting whole messages or names side by side. Each function leaves out the items that are empty.

use crate::direction::in_sentence;
use crate::{language, t};

/// Such as "15×15 · Fast · 3 apples".
pub fn details(items: impl IntoIterator<Item = String>) -> String {
    join(&mut items.into_iter(), |first, next| t!(list_details, first, next))
}

/// Such as "wrap, big, flying".
pub fn commas(items: impl IntoIterator<Item = String>) -> String {
    join(&mut items.into_iter(), |first, next| t!(list_commas, first, next))
}

/// Such as "Player 1 and Player 2".
pub fn and(items: impl IntoIterator<Item = String>) -> String {
    let language = language::current();
    let items = items.into_iter().filter(|item| !item.is_empty());
    language.list(items.map(|item| in_sentence(&item, language.is_right_to_left())).collect())
}

/// Such as "You hit the wall. Score 3."
pub fn sentences(items: impl IntoIterator<Item = String>) -> String {
    join(&mut items.into_iter(), |first, next| t!(list_sentences, first, next))
}

fn join(items: &mut dyn Iterator<Item = String>, pair: fn(String, String) -> String) -> String {
    items.filter(|item| !item.is_empty()).reduce(pair).unwrap_or_default()
}
