//! A language made from English, whose text is longer and has an accent on every letter.
//!
//! On a screen in it, any plain word is outside the catalogue.

use crate::catalogue::Catalogue;
use crate::message::{Element, Message};

/// Browsers and phones use this tag for such a language too.
pub const TAG: &str = "en-XA";

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áḃçďéḟğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

pub fn made_up(english: &Catalogue) -> Catalogue {
    let mut messages = english.messages.clone();
    messages.values_mut().for_each(rewrite);
    Catalogue { tag: TAG.into(), messages }
}

fn rewrite(message: &mut Message) {
    for element in &mut message.0 {
        match element {
            Element::Text(text) => {
                *text = text.chars().flat_map(lengthened).map(accented).collect()
            }
            Element::Variable(_) => {}
            Element::Select(select) => {
                select.variants.iter_mut().for_each(|(_, variant)| rewrite(variant));
            }
        }
    }
}

/// Doubling the vowels makes English about a third longer, as German or Russian is.
fn lengthened(letter: char) -> impl Iterator<Item = char> {
    std::iter::repeat_n(letter, if "aeiou".contains(letter) { 2 } else { 1 })
}

fn accented(letter: char) -> char {
    PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index)).unwrap_or(letter)
}
