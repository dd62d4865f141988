//! What a level is called in lists and on the disk.

use engine::level::{Level, Sketch};
use words::t;

use super::saved_sketch::SavedSketch;

/// A second level without a title gets this one, with a number. It is stored and shared, and so is
/// the same in every language.
const UNTITLED: &str = "Untitled level";

pub fn shown_title(sketch: &Sketch) -> String {
    match split_number(&sketch.title) {
        Some((UNTITLED, number)) => numbered(&t!(labels_untitled_level), number),
        _ if sketch.title.is_empty() => t!(labels_untitled_level),
        _ => sketch.title.clone(),
    }
}

fn title_or_untitled(sketch: &Sketch) -> &str {
    if sketch.title.is_empty() { UNTITLED } else { &sketch.title }
}

/// The name of a level's file, such as "the-back-door.txt". The title may be in any script.
pub fn file_name(title: &str) -> String {
    let is_separator = |character: char| {
        character.is_whitespace() || character.is_ascii() && !character.is_ascii_alphanumeric()
    };
    let words = Vec::from_iter(title.split(is_separator).filter(|word| !word.is_empty()));
    let name = words.join("-").to_ascii_lowercase();
    format!("{}.txt", if name.is_empty() { "level" } else { &name })
}

/// Numbers the title, as in "Maze (2)", if one of the `others` has it already.
pub(super) fn with_own_title(mut sketch: Sketch, others: &[SavedSketch]) -> Sketch {
    let titles = Vec::from_iter(others.iter().map(|other| title_or_untitled(&other.sketch)));
    let original = title_or_untitled(&sketch).to_owned();
    let mut number = 1;
    while titles.contains(&title_or_untitled(&sketch)) {
        number += 1;
        sketch.title = numbered(&original, number);
    }
    sketch
}

/// Whether `own` is `original` as it was taken in, but for any number that its title got.
pub(super) fn is_unchanged_copy(own: &Sketch, original: &Sketch) -> bool {
    let is_numbered = |(_, number)| own.title == numbered(title_or_untitled(original), number);
    (own.title == original.title || split_number(&own.title).is_some_and(is_numbered))
        && *original == Sketch { title: original.title.clone(), ..own.clone() }
}

fn numbered(title: &str, number: u32) -> String {
    let (stem, suffix) =
        (split_number(title).map_or(title, |(stem, _)| stem), format!("({number})"));
    let stem = String::from_iter(stem.chars().take(Level::MAX_TITLE_LENGTH - 1 - suffix.len()));
    format!("{} {suffix}", stem.trim_end())
}

fn split_number(title: &str) -> Option<(&str, u32)> {
    let (stem, number) = title.strip_suffix(')')?.rsplit_once(" (")?;
    Some((stem, number.parse().ok()?))
}
