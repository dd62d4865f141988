//! Turns messages into the patterns that `crates/words/src/format.rs` reads.

use std::collections::BTreeMap;

use crate::catalogue::Catalogue;
use crate::message::{Element, Message};

const ARGUMENT: char = '\u{1}';
const SELECT: char = '\u{2}';
const END: &str = "\u{3}";

const KEY_CHARACTERS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// What code asks for by one name: a message, or a whole family.
pub struct Unit<'a> {
    pub name: &'a str,
    /// Two characters that stand for the name, which would add more to the download.
    pub key: String,
    /// The English message. A family has none.
    pub original: Option<&'a Message>,
    /// It is empty if the language has nothing that can be used.
    pub pattern: String,
}

/// Gives a unit for each of those that English has, with its pattern in `language`.
pub fn compile<'a>(language: &Catalogue, english: &'a Catalogue) -> Vec<Unit<'a>> {
    let mut units = BTreeMap::<&str, (Option<&Message>, Vec<String>)>::new();
    for (id, original) in &english.messages {
        let own = language.messages.get(id).and_then(|own| pattern(own, &original.variables()));
        match id.split_once('-') {
            None => _ = units.insert(id, (Some(original), Vec::from_iter(own))),
            Some((family, member)) => {
                let (_, members) = units.entry(family).or_default();
                members.extend(own.map(|text| format!("{member}={text}")));
            }
        }
    }
    let unit = |(index, (name, (original, patterns))): (usize, (_, (_, Vec<String>)))| Unit {
        name,
        key: key(index),
        original,
        pattern: patterns.join(END),
    };
    units.into_iter().enumerate().map(unit).collect()
}

/// Changes whenever keys or arguments do, after which the files of an earlier build are of no use.
pub fn version(english: &Catalogue) -> u32 {
    let signature = |unit: Unit| {
        let variables = unit.original.map(Message::variables).unwrap_or_default();
        format!("{}({})", unit.name, variables.join(","))
    };
    let text = String::from_iter(compile(english, english).into_iter().map(signature));
    // This is FNV-1a. The standard library's hash may differ from one compiler to the next.
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn key(index: usize) -> String {
    let base = KEY_CHARACTERS.len();
    String::from_iter([index / base, index % base].map(|digit| char::from(KEY_CHARACTERS[digit])))
}

/// Gives `None` if the message has a variable that is not among the `arguments`.
fn pattern(message: &Message, arguments: &[&str]) -> Option<String> {
    let digit_of = |name: &str| {
        char::from_digit(arguments.iter().position(|&argument| argument == name)? as u32, 10)
    };
    let mut text = String::new();
    for element in &message.0 {
        match element {
            Element::Text(words) => text += words,
            Element::Variable(name) => text.extend([ARGUMENT, digit_of(name)?]),
            Element::Select(select) => {
                text.extend([SELECT, digit_of(&select.variable)?]);
                for (index, (key, variant)) in select.variants.iter().enumerate() {
                    let key = if index + 1 == select.variants.len() { "" } else { key };
                    text += &format!("{key}={}{END}", pattern(variant, arguments)?);
                }
            }
        }
    }
    Some(text)
}
