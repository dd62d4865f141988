//! Links, dailies and stored data that every later release must read the same.

use engine::replay::Playback;
use engine::{Mode, Speed};

use super::*;
use crate::daily::{Daily, Recipe};
use crate::fuzzing;
use crate::profile::Totals;

const LINKS: &str = include_str!("../../../../tests/fixtures/links.txt");
const DAILIES: &str = include_str!("../../../../tests/fixtures/dailies.txt");
const REPLAYS: &str = include_str!("../../../../tests/fixtures/replays.txt");
const MATCHES: &str = include_str!("../../../../tests/fixtures/storage-versus.txt");
const SPEEDS_AND_UNDO: &str =
    include_str!("../../../../tests/fixtures/storage-speeds-and-undo.txt");
/// One browser's storage in each version of its documents, and the backup that it exports.
const STORED: [(&str, &str); 2] = [
    (
        include_str!("../../../../tests/fixtures/storage.txt"),
        include_str!("../../../../tests/fixtures/backup.json"),
    ),
    (
        include_str!("../../../../tests/fixtures/storage-2.txt"),
        include_str!("../../../../tests/fixtures/backup-2.json"),
    ),
];

fn rows(fixture: &str) -> impl Iterator<Item = &str> {
    fixture.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn links_open_what_they_always_did() {
    for row in rows(LINKS) {
        let (link, expected) = row.split_once(" → ").unwrap();
        let tab = Tab::open(link);
        let opened =
            format!("{} {}", tab.parts.navigation.link_to_board(&tab.bookmark()), tab.notices());
        match expected.strip_suffix('…') {
            Some(start) => assert!(opened.starts_with(start), "{link} → {opened}"),
            None => assert_eq!(opened.trim_end(), expected, "{link}"),
        }
    }
}

#[test]
fn dates_give_the_games_that_they_always_did() {
    for row in rows(DAILIES) {
        let (date, game) = row.split_once(' ').unwrap();
        let daily =
            Source::Daily(Daily { date: Date::parse(date).unwrap(), recipe: Recipe::First });
        assert_eq!(
            format!("{}&seed={}", Source::fresh(daily.rules()).query(), daily.seed().unwrap()),
            game
        );
    }
}

#[test]
fn replays_open_with_the_rules_that_they_are_listed_under() {
    for row in rows(REPLAYS) {
        let (query, code) = (row.split(' ').next().unwrap(), row.rsplit(' ').next().unwrap());
        assert_eq!(Tab::open(&format!("#replay={code}")).source().for_link().query(), query);
    }
}

pub(super) fn storage_of(fixture: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for (name, value) in rows(fixture).map(|row| row.split_once(' ').unwrap()) {
        storage.contents().entries.insert(format!("dragon-snake:{name}"), value.into());
    }
    storage
}

#[test]
fn stored_data_and_its_backup_read_as_they_always_did() {
    let restored = |backup| {
        let mut tab = Tab::open("");
        tab.import(backup);
        tab.storage
    };
    for storage in STORED.iter().flat_map(|(stored, backup)| [storage_of(stored), restored(backup)])
    {
        let tab = Tab::open_with(&storage, "");
        let (settings, records) = (tab.parts.profile.settings(), tab.own_records());
        assert_eq!((tab.address(), tab.notices().as_str()), ("?mode=classic&speed=100", ""));
        assert_eq!((settings.theme, settings.is_muted), (Theme::Lcd, true));
        assert_eq!(settings.bindings.0[1].key, "i");
        assert_eq!((tab.status(), tab.score(), tab.top_score()), (Status::Paused, 3, 26));
        assert_eq!(records.best_splits.0, [29_400, 0, 0]);
        assert_eq!(records.totals(), Totals { games: 2, wins: 0, apples: 26, steps: 322 });
        assert_eq!((tab.best_scores(), records.recent_runs().len()), (vec![26, 2], 2));
        assert!(records.best_runs().iter().all(|run| Playback::open(&run.replay).is_ok()));
        assert_eq!(tab.streak(), 1);
        assert!(tab.open_another("?speed=100&seed=1").ghost().is_some());
    }
}

#[test]
fn stored_matches_and_the_keys_of_seats_read_as_they_always_did() {
    let mut tab = Tab::open_with(&storage_of(MATCHES), "");
    assert_eq!((tab.address(), tab.notices().as_str()), ("?mode=versus&players=3&rivals=1", ""));
    assert_eq!((tab.status(), tab.game().standings().round), (Status::Paused, 1));
    let settings = tab.parts.profile.settings();
    let key = settings.bindings.slot_of(2, Up).and_then(|slot| settings.bindings.label(slot));
    assert_eq!((key.as_deref(), settings.pad_seat), (Some("U"), 1));
    assert_eq!(tab.parts.profile.overview().against.map(|totals| totals.games), [0, 0, 1]);
    fuzzing::backup(&tab.export());
}

#[test]
fn chosen_speeds_and_an_undone_crash_read_as_they_always_did() {
    let mut tab = Tab::open_with(&storage_of(SPEEDS_AND_UNDO), "");
    let speeds = [Mode::Classic, Mode::Chase].map(|mode| tab.parts.profile.rules_of(mode).speed);
    assert_eq!(speeds, [Speed::Millis(600), Speed::Manual]);
    assert_eq!((tab.address(), tab.steps(), tab.notices().as_str()), ("?quest=17", 18, ""));
    tab.apply(GameIntent::Proceed);
    tab.crash();
    assert_eq!(tab.own_records().totals(), Totals { games: 1, wins: 0, apples: 3, steps: 19 });
    rows(SPEEDS_AND_UNDO).for_each(fuzzing::stored);
}

/// This also pins the ids that a migration derives, on which two browsers have to agree.
#[test]
fn every_version_exports_as_the_newest() {
    let unspaced: String = STORED[STORED.len() - 1].1.split_whitespace().collect();
    for (stored, _) in STORED {
        assert_eq!(Tab::open_with(&storage_of(stored), "").export(), unspaced);
    }
}

#[test]
fn the_fuzz_targets_hold_for_the_fixtures_cut_anywhere() {
    let cuts = |text: &'static str| (0..=text.len()).filter_map(move |end| text.get(..end));
    rows(LINKS).flat_map(cuts).for_each(fuzzing::link);
    rows(DAILIES).flat_map(cuts).for_each(fuzzing::date);
    for (stored, backup) in STORED {
        rows(stored).flat_map(cuts).for_each(fuzzing::stored);
        cuts(backup).for_each(fuzzing::backup);
    }
    for code in rows(REPLAYS).filter_map(|row| row.rsplit(' ').next()) {
        cuts(code).for_each(fuzzing::sealed_replay);
    }
}
