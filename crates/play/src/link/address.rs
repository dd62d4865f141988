use engine::replay::with_repaired_ending;

use super::parameters::Parameters;
use super::reading::{RULES_PARAMETERS, SEAT_PARAMETERS};
use crate::daily::Date;
use crate::friends::{PlayerName, SharedReplay};
use crate::navigation::View;
use crate::source::Source;

const OTHER_PARAMETERS: [&str; 10] =
    ["day", "daily", "quest", "view", "autopilot", "lang", "replay", "by", "try", "room"];
const KNOWN: &[&[&str]] = &[&RULES_PARAMETERS, &SEAT_PARAMETERS, &OTHER_PARAMETERS];
/// The sentence round a link can leave these on its end.
const MARKS: [char; 12] = ['.', ',', ';', ':', '!', '?', ')', ']', '*', '\'', '"', '>'];
/// These are `>`, `"`, `”` and `…`, as a browser writes them in an address.
const ENCODED_MARKS: [&str; 4] = ["%3E", "%22", "%E2%80%9D", "%E2%80%A6"];

/// What a link asks for. A bad value is left out and explained in `errors`.
#[derive(Debug, Default, PartialEq)]
pub struct Link {
    /// This is `None` when the link says nothing about the rules.
    pub source: Option<Source>,
    pub view: Option<View>,
    pub autopilot: bool,
    pub replay: Option<SharedReplay>,
    /// The replay is of a daily game, and is not its sender's result.
    pub is_later_try: bool,
    /// The code in an invitation, which has not been checked.
    pub room: Option<String>,
    pub errors: Vec<String>,
    /// Nothing was left out that a newer release might understand.
    pub is_understood: bool,
}

impl Link {
    /// Reads the part of an address from the `?` or `#` on.
    pub fn parse(address: &str, today: Date) -> Self {
        let (query, fragment) =
            address.split_once('#').unwrap_or((without_punctuation(address), ""));
        let mut query = Parameters::new(query.trim_ascii_start().trim_start_matches('?'));
        // A code repairs its own ending. A name has its marks encoded, so those must stay.
        let is_left_over = |mark| fragment.contains('&') && MARKS.contains(&mark);
        let fragment = Parameters::new(fragment.trim_end_matches(is_left_over));
        Self {
            source: query.source(today),
            view: query.named("view", &View::ALL, View::name),
            autopilot: query.named("autopilot", &["1", "0"], |text| text) == Some("1"),
            replay: fragment.get("replay").map(|code| SharedReplay {
                code: with_repaired_ending(code).into(),
                by: fragment.get("by").and_then(PlayerName::new),
            }),
            is_later_try: fragment.get("try").is_some_and(|it| it.starts_with("later")),
            room: fragment.get("room").map(Into::into),
            is_understood: query.errors.is_empty()
                && query.are_among(KNOWN)
                && fragment.are_among(KNOWN),
            errors: query.errors,
        }
    }
}

/// Takes off what the sentence round a link left on its query, short of a parameter's whole value.
fn without_punctuation(mut address: &str) -> &str {
    while let Some(rest) = without_last_mark(address).filter(|rest| !rest.ends_with('=')) {
        address = rest;
    }
    address
}

fn without_last_mark(text: &str) -> Option<&str> {
    let without_encoded = || ENCODED_MARKS.iter().find_map(|mark| text.strip_suffix(mark));
    text.strip_suffix(|mark| MARKS.contains(&mark)).or_else(without_encoded)
}
