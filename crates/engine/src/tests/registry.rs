use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::{Event, Kind};

/// Counts the statics of this type in all the source files under `path`.
fn count_statics(path: &Path, type_name: &str) -> usize {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.map(|entry| count_statics(&entry.unwrap().path(), type_name)).sum();
    }
    let declaration = format!(": {type_name} =");
    let source = fs::read_to_string(path).unwrap();
    source.lines().filter(|line| line.contains("static ") && line.contains(&declaration)).count()
}

#[track_caller]
fn assert_all_listed(type_name: &str, ids: Vec<&str>) {
    let declared = count_statics(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), type_name);
    assert_eq!(ids.len(), declared, "each {type_name} must be listed in testing/registry.rs");
    assert_eq!(BTreeSet::from_iter(&ids).len(), declared, "each {type_name} needs its own id");
}

#[test]
fn every_kind_is_listed_with_an_id_of_its_own() {
    assert_all_listed("Kind", Kind::all().map(|kind| kind.id).collect());
}

#[test]
fn every_event_is_listed_with_an_id_of_its_own() {
    assert_all_listed("Event", Event::all().map(|event| event.id).collect());
}
