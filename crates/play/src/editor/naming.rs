//! What a level is called in lists and on the disk.

use engine::level::{Level, Sketch};
use words::t;

use super::saved_sketch::SavedSketch;

pub fn shown_title(sketch: &Sketch) -> String {
    if sketch.title.is_empty() { t!(labels_untitled_level) } else { sketch.title.clone() }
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
    let titles = Vec::from_iter(others.iter().map(|other| shown_title(&other.sketch)));
    let original = shown_title(&sketch);
    let mut number = 1;
    while titles.contains(&shown_title(&sketch)) {
        number += 1;
        sketch.title = numbered(&original, number);
    }
    sketch
}

/// Whether `own` is `original` as it was taken in, but for any number that its title got.
pub(super) fn is_unchanged_copy(own: &Sketch, original: &Sketch) -> bool {
    let is_numbered = |(_, number)| own.title == numbered(&shown_title(original), number);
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
