//! Every language must fit English, and its own grammar.

use std::collections::BTreeSet;

use dragon_snake_catalogue::{Catalogue, PLURAL_FORMS, Problem, compile, problems, version};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

fn catalogue(tag: &str, text: &str) -> Catalogue {
    let mut catalogue = Catalogue { tag: tag.into(), messages: Default::default() };
    catalogue.add(text).unwrap();
    catalogue
}

/// The plural form of each whole number up to 200, by CLDR's rules.
fn plural_forms(tag: &str) -> Vec<&'static str> {
    let language: LanguageIdentifier = tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    let form = |count| match rules.select(count).unwrap() {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    };
    (0..=200_u32).map(form).collect()
}

/// A select by plural form must have a variant for every count, and none that no count has.
fn plural_faults(language: &Catalogue) -> BTreeSet<String> {
    let (forms, mut faults) = (plural_forms(&language.tag), BTreeSet::new());
    for (id, message) in &language.messages {
        for select in message.selects().filter(|select| select.is_plural()) {
            let has = |wanted: &str| select.keys().any(|key| key == wanted);
            for (count, form) in forms.iter().enumerate() {
                if !has(form) && !has(&count.to_string()) {
                    faults.insert(format!("{}: {id} lacks [{form}]", language.tag));
                }
            }
            for form in PLURAL_FORMS.iter().filter(|form| has(form) && !forms.contains(form)) {
                faults.insert(format!("{}: {id} has no use for [{form}]", language.tag));
            }
        }
    }
    faults
}

#[test]
fn every_translation_has_the_ids_and_the_arguments_of_english() {
    let (english, translations) =
        (Catalogue::english().unwrap(), Catalogue::translations().unwrap());
    assert!(translations.len() >= 11);
    let mut faults = Vec::new();
    for language in &translations {
        assert!(language.messages.contains_key("language_name"), "{} has no name", language.tag);
        // English stands in for a message that is missing, so a new one need not wait for them all.
        let problems = problems(language, &english).into_iter();
        let wrong = problems.filter(|problem| !matches!(problem, Problem::Missing(_)));
        faults.extend(wrong.map(|problem| format!("{}: {problem}", language.tag)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_plural_has_the_forms_of_its_language() {
    let mut all = Catalogue::translations().unwrap();
    all.push(Catalogue::english().unwrap());
    let faults = Vec::from_iter(all.iter().flat_map(plural_faults));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_plural_form_that_is_missing_or_of_no_use_is_found() {
    let text = "apples = { $count ->\n [one] a\n [two] b\n [many] c\n *[other] d\n}";
    let expected = ["ru: apples has no use for [two]", "ru: apples lacks [few]"];
    assert_eq!(Vec::from_iter(plural_faults(&catalogue("ru", text))), expected);
}

#[test]
fn each_difference_from_english_is_listed() {
    let skills = "c = { $skill ->\n [easy] Easy\n *[hard] Hard\n}";
    let english = catalogue("en", &format!("a = A\nb = {{ $score }}\n{skills}"));
    let german = catalogue("de", "b = { $punkte }\nc = { $skill ->\n *[hard] Schwer\n}\nd = D");
    let expected = [
        "a is missing",
        "b leaves out $score",
        "b has $punkte, but English does not",
        "c has no variant [easy]",
        "d is not in English",
    ];
    assert_eq!(
        Vec::from_iter(problems(&german, &english).iter().map(Problem::to_string)),
        expected
    );
}

#[test]
fn a_translation_keeps_the_keys_and_the_argument_order_of_english() {
    let english = catalogue("en", "a = { $x } { $y }\nb = B\nc = { $x }\nd-one = 1\nd-two = 2");
    let german = catalogue("de", "a = { $y } { $x }\nc = { $z }\nd-two = zwei");
    let units = compile(&german, &english).into_iter().map(|unit| unit.key + &unit.pattern);
    assert_eq!(Vec::from_iter(units), ["00\u{1}1 \u{1}0", "01", "02", "03two=zwei"]);
}

#[test]
fn the_version_follows_ids_and_arguments_but_not_wording() {
    let [first, reworded, renamed, swapped] =
        ["a = { $x } { $y }", "a = { $x } or { $y }", "b = { $x } { $y }", "a = { $y } { $x }"]
            .map(|text| version(&catalogue("en", text)));
    assert_eq!([reworded, renamed, swapped].map(|other| other == first), [true, false, false]);
}

#[test]
fn what_the_game_cannot_format_is_refused() {
    for (text, error) in [
        ("a = é\nb = {", "line 2"),
        ("a = A\na = B", "a is defined twice"),
        ("-term = T", "terms are not supported"),
        ("a = { NUMBER($x) }", "only text, variables and selects"),
        ("a-b = { $x }", "cannot have arguments"),
    ] {
        let found = catalogue("en", "").add(text).unwrap_err();
        assert!(found.contains(error), "{found}");
    }
}
