//! Filling a message in with its arguments.
//!
//! `crates/catalogue` compiles each message into a pattern, which is text with these marks in it.
//! Code holds an *entry* for each message that it uses: a short key, and then the English pattern.

use std::str::Chars;

use crate::argument::Argument;
use crate::direction::in_sentence;
use crate::language::{self, English, Language};

/// The index of an argument follows, as a digit.
const ARGUMENT: char = '\u{1}';
/// The index of an argument follows, and then the variants as `KEY=PATTERN`. The last has no key.
const SELECT: char = '\u{2}';
/// It ends a variant, and stands between the members of a family, which are `KEY=TEXT`.
const END: char = '\u{3}';

const KEY_LENGTH: usize = 2;

// The release looks for each entry in the wasm, so none may be taken apart while compiling.
#[inline(never)]
pub fn format(entry: &str, arguments: &[Argument]) -> String {
    let ((key, english), language) = (entry.split_at(KEY_LENGTH), language::current());
    match language.pattern(key) {
        Some(pattern) => fill_in(&mut pattern.chars(), arguments, &*language),
        None => fill_in(&mut english.chars(), arguments, &English),
    }
}

/// The text of a message that has no arguments. Each call of this is smaller than one of `format`.
#[inline(never)]
pub fn plain(entry: &str) -> String {
    format(entry, &[])
}

#[inline(never)]
pub fn member(entry: &str, name: &str) -> Option<String> {
    let (key, english) = entry.split_at(KEY_LENGTH);
    let find = |family: &str| {
        let text = family.split(END).find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        text.map(String::from)
    };
    language::current().pattern(key).and_then(|family| find(&family)).or_else(|| find(english))
}

/// Reads up to the end of the pattern, or of the variant that it is in.
fn fill_in(pattern: &mut Chars, arguments: &[Argument], language: &dyn Language) -> String {
    let mut text = String::new();
    while let Some(next) = pattern.next().filter(|&next| next != END) {
        match next {
            ARGUMENT => match next_argument(pattern, arguments) {
                Some(Argument::Text(own)) => text += &in_sentence(own, language.is_right_to_left()),
                Some(Argument::Number(number)) => text += &language.number(*number),
                None => {}
            },
            SELECT => text += &select(pattern, arguments, language),
            _ => text.push(next),
        }
    }
    text
}

/// Reads all the variants, and gives the first that suits the argument.
fn select(pattern: &mut Chars, arguments: &[Argument], language: &dyn Language) -> String {
    let suitable = match next_argument(pattern, arguments) {
        Some(Argument::Number(count)) => [count.to_string(), language.plural_form(*count)],
        Some(Argument::Text(text)) => [text.clone(), String::new()],
        None => Default::default(),
    };
    let mut chosen = None;
    loop {
        let key = String::from_iter(pattern.by_ref().take_while(|&next| next != '='));
        let variant = fill_in(pattern, arguments, language);
        if key.is_empty() {
            return chosen.unwrap_or(variant);
        }
        chosen = chosen.or(suitable.contains(&key).then_some(variant));
    }
}

fn next_argument<'a>(pattern: &mut Chars, arguments: &'a [Argument]) -> Option<&'a Argument> {
    arguments.get(pattern.next()?.to_digit(10)? as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    const APPLES: &str = "00\u{2}00=no apples\u{3}one=an apple\u{3}=\u{1}0 apples\u{3}!";

    #[test]
    fn a_number_picks_its_own_variant_or_else_its_plural_form() {
        let texts = [0_u32, 1, 11].map(|count| format(APPLES, &[count.into()]));
        assert_eq!(texts, ["no apples!", "an apple!", "11 apples!"]);
    }

    #[test]
    fn a_member_is_found_only_by_its_whole_key() {
        let found =
            ["wrap", "wrap-box", "box", ""].map(|key| member("00wrap-box=No\u{3}wrap=a=b", key));
        assert_eq!(found, [Some("a=b".into()), Some("No".into()), None, None]);
    }

    #[test]
    fn an_argument_that_looks_like_a_pattern_stays_as_it_is() {
        assert_eq!(format(APPLES, &["\u{1}0\u{3} <b>".into()]), "\u{1}0\u{3} <b> apples!");
    }
}
