//! The files that give a site its languages: a script that lists them, and the messages of each.

use serde_json::{Map, Value, json};

use crate::catalogue::Catalogue;
use crate::compile::{compile, version};
use crate::made_up::{self, made_up};

const SCRIPT: &str = include_str!("../web/languages.js");
/// The script has this name where the list goes.
const LIST: &str = "DRAGON_SNAKE_LANGUAGES";
/// The page shows the messages with this prefix before any wasm runs, and so looks them up by id.
const PAGE_PREFIX: &str = "startup_";

/// The name and the text of each file.
pub fn site_files() -> Result<Vec<(String, String)>, String> {
    let (english, translations) = (Catalogue::english()?, Catalogue::translations()?);
    let made_up = made_up(&english);
    let all = Vec::from_iter([&english].into_iter().chain(&translations).chain([&made_up]));

    let languages = Vec::from_iter(all.iter().map(|language| description(language)));
    let list = json!({ "version": version(&english), "languages": languages });
    let mut files = vec![("index.js".into(), SCRIPT.replace(LIST, &list.to_string()))];
    for language in all {
        files.push((format!("{}.json", language.tag), messages(language, &english).to_string()));
    }
    Ok(files)
}

/// What the script's `Description` holds.
fn description(language: &Catalogue) -> Value {
    let name = language.messages.get("language_name").map(|message| message.text());
    let name = name.unwrap_or_else(|| language.tag.clone());
    let direction = if name.contains(is_right_to_left) { "rtl" } else { "ltr" };
    let text = String::from_iter(language.messages.values().map(|message| message.text()));
    let fits_typeface = text.chars().filter(|letter| letter.is_alphabetic()).all(is_in_typeface);
    json!({
        "tag": language.tag,
        "name": if language.tag == made_up::TAG { "" } else { &name },
        "direction": direction,
        "face": if fits_typeface { "display" } else { "system" },
    })
}

fn messages(language: &Catalogue, english: &Catalogue) -> Value {
    let mut patterns = Map::new();
    for unit in compile(language, english).into_iter().filter(|unit| !unit.pattern.is_empty()) {
        let key = if unit.name.starts_with(PAGE_PREFIX) { unit.name.into() } else { unit.key };
        patterns.insert(key, unit.pattern.into());
    }
    json!({ "version": version(english), "patterns": patterns })
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}')
}

/// The display face has only the letters of western Europe.
fn is_in_typeface(letter: char) -> bool {
    matches!(letter, '\0'..='ÿ' | 'ı' | 'Œ' | 'œ')
}
