//! What is stored or linked is the same in every language.

use std::rc::Rc;
use std::thread;

use words::language::{self, Language};

use super::golden::storage_of;
use super::*;
use crate::editor::shown_title;
use crate::link::Link;

/// Its every message is one letter, which is easy to find where it must not be.
struct OneLetter;

impl Language for OneLetter {
    fn pattern(&self, _: &str) -> Option<String> {
        Some("я".into())
    }

    fn plural_form(&self, _: u64) -> String {
        "other".into()
    }

    fn number(&self, _: u64) -> String {
        "я".into()
    }

    fn date(&self, _: String) -> String {
        "я".into()
    }

    fn list(&self, _: Vec<String>) -> String {
        "я".into()
    }

    fn is_right_to_left(&self) -> bool {
        false
    }
}

/// Plays, and draws a level with no title and copies it.
fn busy_visit() -> Tab {
    let mut tab = Tab::open("?day=today");
    tab.play_a_game(0);
    tab.choose("quest=1");
    tab.go(&[Right]);
    tab.apply(EditorIntent::New);
    tab.paint(0, 0);
    tab.apply(EditorIntent::Copy(tab.parts.profile.sketches()[0].id));
    tab
}

#[test]
fn a_visit_stores_and_exports_the_same_in_another_language() {
    // Each thread has its own language and its own clock.
    let [english, other] = [false, true].map(|is_other| {
        let visit = move || {
            if is_other {
                language::set(Rc::new(OneLetter));
            }
            let mut tab = busy_visit();
            let title = shown_title(&tab.parts.profile.sketches()[0].sketch);
            (title, (tab.stored(), tab.export(), tab.address().to_owned()))
        };
        thread::spawn(visit).join().unwrap()
    });
    assert_eq!([english.0, other.0], ["Untitled level (2)", "я (2)"]);
    assert_eq!(english.1, other.1);
}

#[test]
fn a_picked_language_is_read_and_stored_as_it_always_was() {
    let storage = storage_of(include_str!("../../../../tests/fixtures/storage-language.txt"));
    let mut tab = Tab::open_with(&storage, "");
    assert_eq!(tab.parts.profile.settings().language, "pt-BR");
    let before = tab.stored()["dragon-snake:settings"].clone();
    tab.apply(ProfileIntent::SetLanguage("ja".into()));
    assert_eq!(tab.stored()["dragon-snake:settings"], before.replace("pt-BR", "ja"));
}

#[test]
fn a_language_in_a_link_is_no_rule() {
    let link = Link::parse("?lang=de", Date::at(0));
    assert_eq!(link, Link { is_understood: true, ..Link::default() });
    assert_eq!(Tab::open("?lang=de&mode=chase").address(), "?mode=chase");
}
