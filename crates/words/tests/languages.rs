//! Messages in a language other than English, from its Fluent text to what the player reads.

use std::collections::BTreeMap;
use std::rc::Rc;

use catalogue::Catalogue;
use dragon_snake_words::language::{self, Language};
use dragon_snake_words::{isolated, list, t};

/// It has a form for two, and puts its numbers in brackets.
struct Other {
    patterns: BTreeMap<String, String>,
    is_right_to_left: bool,
}

impl Language for Other {
    fn pattern(&self, key: &str) -> Option<String> {
        self.patterns.get(key).filter(|pattern| !pattern.is_empty()).cloned()
    }

    fn plural_form(&self, count: u64) -> String {
        if count == 2 { "two" } else { "other" }.into()
    }

    fn number(&self, number: u64) -> String {
        format!("({number})")
    }

    fn date(&self, date: String) -> String {
        date
    }

    fn list(&self, items: Vec<String>) -> String {
        items.join(" & ")
    }

    fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }
}

/// Each test has a thread, and so a language, of its own.
fn use_language(text: &str, is_right_to_left: bool) {
    let english = Catalogue::english().unwrap();
    let mut own = Catalogue { tag: "xx".into(), messages: BTreeMap::new() };
    own.add(text).unwrap();
    let units = catalogue::compile(&own, &english).into_iter();
    let patterns = units.map(|unit| (unit.key, unit.pattern)).collect();
    language::set(Rc::new(Other { patterns, is_right_to_left }));
}

#[test]
fn plurals_numbers_and_lists_follow_the_language() {
    use_language(
        "goal_apples = { $count ->\n [0] none\n [two] both\n *[other] { $count }\n}",
        false,
    );
    assert_eq!([0_u32, 1, 2].map(|count| t!(goal_apples, count)), ["none", "(1)", "both"]);
    assert_eq!(list::and(["a", "", "b"].map(String::from)), "a & b");
}

#[test]
fn a_select_can_be_inside_another() {
    let inner = "{ $losses ->\n [two] both two\n *[other] wins two\n}";
    use_language(
        &format!("labels_wins_and_losses = {{ $wins ->\n [two] {inner}\n *[other] no\n}}!"),
        false,
    );
    let texts = [(2_u32, 2_u32), (2, 3), (3, 2)]
        .map(|(wins, losses)| t!(labels_wins_and_losses, wins, losses));
    assert_eq!(texts, ["both two!", "wins two!", "no!"]);
}

#[test]
fn english_stands_in_for_what_is_missing_with_its_own_grammar() {
    use_language("twist_name-fire = Feuer\ngoal_steps = { $unknown }", false);
    assert_eq!(t!(goal_apples, count = 1_u32), "Eat 1 apple");
    assert_eq!(t!(goal_steps, count = 2_u32), "Survive 2 steps");
    assert_eq!(["fire", "wrap"].map(|key| t!(twist_name[key]).unwrap()), ["Feuer", "Wrap"]);
}

#[test]
fn an_argument_is_isolated_only_where_it_runs_against_its_sentence() {
    let texts = || ["Ann", "علي", &isolated("علي")].map(|name| t!(round_last_won, name));
    assert_eq!(texts(), ["Ann wins!", "\u{2068}علي\u{2069} wins!", "\u{2068}علي\u{2069} wins!"]);
    use_language("round_last_won = فاز { $name }", true);
    assert_eq!(texts(), ["فاز \u{2068}Ann\u{2069}", "فاز علي", "فاز \u{2068}علي\u{2069}"]);
}
