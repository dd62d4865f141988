//! The language that messages are in. There is one at a time, and at first it is English.

use std::cell::RefCell;
use std::rc::Rc;

/// A language's messages and its grammar.
pub trait Language {
    /// Its pattern for a message or a family. Where it has none, English stands in.
    fn pattern(&self, key: &str) -> Option<String>;
    /// CLDR's name for the form that goes with `count`, such as `one` or `few`.
    fn plural_form(&self, count: u64) -> String;
    fn number(&self, number: u64) -> String;
    /// `date` is written as `YYYY-MM-DD`.
    fn date(&self, date: String) -> String;
    /// Joins the items with the word for "and".
    fn list(&self, items: Vec<String>) -> String;
    fn is_right_to_left(&self) -> bool;
}

/// Its messages are compiled in, so it needs no download and no browser.
pub struct English;

impl Language for English {
    fn pattern(&self, _: &str) -> Option<String> {
        None
    }

    fn plural_form(&self, count: u64) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: u64) -> String {
        number.to_string()
    }

    fn date(&self, date: String) -> String {
        date
    }

    fn list(&self, items: Vec<String>) -> String {
        items.join(" and ")
    }

    fn is_right_to_left(&self) -> bool {
        false
    }
}

thread_local! {
    static CURRENT: RefCell<Rc<dyn Language>> = RefCell::new(Rc::new(English));
}

pub fn current() -> Rc<dyn Language> {
    CURRENT.with_borrow(Rc::clone)
}

/// Text that has been made already stays as it is.
pub fn set(language: Rc<dyn Language>) {
    CURRENT.set(language);
}
