//! The query and fragment of a link.

mod parameters;
mod query;
mod reading;

pub(super) use query::{parse_setup, query_of};

use super::{Choice, Date, View};
use crate::replay::mended;
use parameters::Parameters;
use reading::{RULES_PARAMETERS, SEAT_PARAMETERS};

const OTHER_PARAMETERS: [&str; 5] = ["daily", "quest", "view", "autopilot", "replay"];
const KNOWN: &[&[&str]] = &[&RULES_PARAMETERS, &SEAT_PARAMETERS, &OTHER_PARAMETERS];
/// The last four are `>`, `"`, `”` and `…`, as a browser writes them in an address.
const PUNCTUATION: &str = r#". , ; : ! ? ) ] * ' " > %3E %22 %E2%80%9D %E2%80%A6"#;

/// What a link asks for. A bad value is left out and explained in `errors`.
#[derive(Debug, Default, PartialEq)]
pub struct Link {
    /// `None` when the link says nothing about the rules.
    pub choice: Option<Choice>,
    pub view: Option<View>,
    pub autopilot: bool,
    pub replay: Option<String>,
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
        let fragment = Parameters::new(fragment);
        Self {
            choice: query.choice(today),
            view: query.named("view", &View::ALL, View::name),
            autopilot: query.named("autopilot", &["1", "0"], |text| text) == Some("1"),
            replay: fragment.get("replay").map(mended),
            is_understood: query.errors.is_empty()
                && query.are_among(KNOWN)
                && fragment.are_among(KNOWN),
            errors: query.errors,
        }
    }
}

/// Takes off what the sentence round a link left on its query, short of a parameter's whole value.
fn without_punctuation(mut address: &str) -> &str {
    let shorter = |text| PUNCTUATION.split(' ').find_map(|mark| str::strip_suffix(text, mark));
    while let Some(rest) = shorter(address).filter(|rest| !rest.ends_with('=')) {
        address = rest;
    }
    address
}
