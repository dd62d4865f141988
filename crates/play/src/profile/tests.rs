//! What reading and writing documents promises. Whole visits are tested in the crate's `tests` module.

use super::documents::{Document, DocumentName};
use super::encoding::ReadError::{self, Field, NotJson, TooNew};
use super::encoding::to_json;
use super::{ImportError, JSON, MemoryStorage, Profile, Theme};
use crate::id::MAX_NUMBER;

const RECORDS: &str = "records:mode=classic";
const NEWEST_FIXTURES: [&str; 10] = [
    include_str!("../../../../tests/fixtures/storage-2.txt"),
    include_str!("../../../../tests/fixtures/storage-versus.txt"),
    include_str!("../../../../tests/fixtures/storage-levels.txt"),
    include_str!("../../../../tests/fixtures/storage-online.txt"),
    include_str!("../../../../tests/fixtures/storage-friends.txt"),
    include_str!("../../../../tests/fixtures/storage-feats.txt"),
    include_str!("../../../../tests/fixtures/storage-tries.txt"),
    include_str!("../../../../tests/fixtures/storage-slow-level.txt"),
    include_str!("../../../../tests/fixtures/storage-speeds-and-undo.txt"),
    include_str!("../../../../tests/fixtures/storage-language.txt"),
];

/// Reads a stored value, and writes it again.
fn rewrite(name: &str, text: &str) -> Result<String, ReadError> {
    Document::parse(DocumentName::parse(name).unwrap(), text).map(|document| to_json(&document))
}

fn records(runs: &str) -> String {
    format!(r#"{{"version":2,"top":0,"runs":[{runs}],"tallies":[],"own_tally":0}}"#)
}

fn repeated(item: &str, count: usize) -> String {
    vec![item; count].join(",")
}

#[test]
fn released_documents_are_written_with_the_same_fields_in_the_same_order() {
    let rows = NEWEST_FIXTURES.iter().flat_map(|fixture| fixture.lines().skip(1));
    let documents = Vec::from_iter(rows.filter_map(|row| row.split_once(' ')));
    assert_eq!(documents.len(), 34);
    for (name, text) in documents {
        assert_eq!(rewrite(name, text), Ok(text.replace("\\u000a", "\\n")), "{name}");
    }
}

#[test]
fn a_theme_is_stored_under_its_name() {
    for theme in Theme::ALL {
        assert_eq!(to_json(&theme), format!("{:?}", theme.name()));
    }
}

#[test]
fn settings_are_version_1_until_they_name_a_seat() {
    for (fields, version) in [
        (r#""still":true,"keys":{"up for player 3":["KeyI"]}"#, 1),
        (r#""keys":{"up for player 3":["KeyU"]}"#, 2),
        (r#""pad_seat":1,"keys":{}"#, 2),
    ] {
        let written = rewrite("settings", &format!(r#"{{"version":2,{fields}}}"#)).unwrap();
        assert!(written.starts_with(&format!(r#"{{"version":{version},"#)), "{written}");
    }
}

#[test]
fn a_number_is_whole_and_one_that_javascript_holds_exactly() {
    let read = |score: &str| rewrite("wardrobe", &format!(r#"{{"version":1,"score":{score}}}"#));
    assert!(read(&MAX_NUMBER.to_string()).unwrap().contains(&MAX_NUMBER.to_string()));
    for score in [&(MAX_NUMBER + 1).to_string(), "-1", "-0", "1.0", "1e2", "\"1\"", "null", "[1]"] {
        assert_eq!(read(score), Err(Field("score")), "{score}");
    }
}

#[test]
fn an_error_names_the_innermost_field_that_is_missing_or_wrong() {
    let settings = |fields| format!(r#"{{"version":1,{fields}}}"#);
    for (name, text, field) in [
        ("last", r#"[1,"mode=classic"]"#.into(), "version"),
        ("last", r#"{"version":0,"rules":"mode=classic"}"#.into(), "version"),
        ("quest", r#"{"version":1,"stars":{"a":4}}"#.into(), "stars"),
        ("settings", settings(r#""theme":"pink","keys":{}"#), "theme"),
        ("settings", settings(r#""theme":{"dark":null},"keys":{}"#), "theme"),
        ("settings", settings(r#""muted":true"#), "keys"),
        ("settings", settings(r#""keys":{"up":[]}"#), "keys"),
        ("settings", settings(r#""keys":{"up":["1","2","3","4","5","6","7","8","9"]}"#), "keys"),
        (RECORDS, records(r#"{"time":1,"score":1}"#), "id"),
        (RECORDS, records(r#"{"id":1,"score":1}"#), "time"),
        (RECORDS, records(r#"{"id":1,"time":1,"score":1,"splits":[1,2]}"#), "splits"),
        (RECORDS, records(r#"{"id":1,"time":1,"score":1,"splits":[1,2,3,4]}"#), "splits"),
    ] {
        assert_eq!(rewrite(name, &text), Err(Field(field)), "{text}");
    }
}

#[test]
fn a_newer_document_is_not_taken_for_a_damaged_one() {
    assert_eq!(rewrite(RECORDS, r#"{"top":"many","runs":{},"version":4}"#), Err(TooNew));
    assert_eq!(rewrite("run:7", r#"{"steps":[],"rules":"mode=future","version":2}"#), Err(TooNew));
}

#[test]
fn unknown_fields_and_actions_are_ignored() {
    let extended = r#"{"new":[null,{"a":-1.5}],"version":1,"keys":{"jump":7}}"#;
    let plain = rewrite("settings", r#"{"version":1,"keys":{}}"#).unwrap();
    assert_eq!(rewrite("settings", extended), Ok(plain));
}

#[test]
fn values_may_be_16_levels_deep_and_brackets_in_strings_do_not_count() {
    let nested = |lists: usize, value: &str| {
        let (open, close) = ("[".repeat(lists), "]".repeat(lists));
        rewrite("wardrobe", &format!(r#"{{"version":1,"new":{open}{value}{close}}}"#)).map(drop)
    };
    assert_eq!([nested(14, "0"), nested(15, " ")], [Ok(()); 2]);
    assert_eq!([nested(15, "0"), nested(16, "")], [Err(NotJson); 2]);
    assert_eq!(nested(14, r#""\"[[[\\","{{{""#), Ok(()));
}

#[test]
fn a_list_may_have_20_000_items() {
    let runs = |count| records(&repeated(r#"{"id":1,"time":1,"score":1}"#, count));
    assert!(rewrite(RECORDS, &runs(20_000)).is_ok());
    assert_eq!(rewrite(RECORDS, &runs(20_001)), Err(Field("runs")));
}

#[test]
fn an_import_error_quotes_only_the_start_of_a_long_name() {
    let name = "é".repeat(1_000);
    let file =
        format!(r#"{{"format":"dragon-snake-backup","version":1,"documents":{{"{name}":{{}}}}}}"#);
    let error = Profile::new(Box::new(MemoryStorage::default()), || Some(&JSON)).import(&file);
    assert_eq!(error, Err(ImportError::BadDocument("é".repeat(80), TooNew)));
}
