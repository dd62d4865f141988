//! Daily games as this release and the earlier ones store them.

use engine::replay::Playback;

use super::*;
use crate::tests::golden::storage_of;
use crate::{Medal, fuzzing};

const STREAK: &str = include_str!("../../../../../tests/fixtures/storage-streak.txt");
const TRIES: &str = include_str!("../../../../../tests/fixtures/storage-tries.txt");
const KEY: &str = "dragon-snake:records:daily=2026-01-15";

/// The browser of a fixture, and another that has imported its backup.
fn browsers(fixture: &str) -> [Tab; 2] {
    let (mut stored, mut restored) = (Tab::open_with(&storage_of(fixture), ""), Tab::open(""));
    restored.import(&stored.export());
    [stored, restored]
}

/// A table of version 2 that has counted `games`, and kept one run.
fn older_table(games: u64, time: u64) -> String {
    format!(
        r#"{{"version":2,"top":9,"runs":[{{"id":77,"time":{time},"score":9}}],"own_tally":5,
        "tallies":[{{"id":5,"games":{games},"wins":0,"apples":8,"steps":90}}]}}"#
    )
}

#[test]
fn an_older_streak_and_calendar_open_whole_and_go_on() {
    for browser in browsers(STREAK) {
        let profile = &browser.parts.profile;
        let days = Vec::from_iter(profile.streak_from(date("2026-01-05"), date("2026-01-15")));
        assert!((1..=9).map(StreakDay::Kept).eq(days[..9].iter().copied()));
        assert_eq!(days[9..], [StreakDay::Spared(9), StreakDay::AtStake(9)]);
        assert_eq!(profile.best_on(date("2026-01-07")), (Some(Medal::Bronze), 12));
        assert_eq!(profile.best_on(date("2026-01-13")), (None, 5));
        assert_eq!(result(&browser.open_another("?daily=2026-01-13")), Some((1, 3, true)));

        let unfinished = browser.open_another("?daily=2026-01-07");
        assert_eq!((unfinished.status(), unfinished.score()), (Status::Paused, 12));
        let today = play_on(&browser, "today");
        assert_eq!((today.streak(), today.notices().as_str()), (10, ""));
    }
}

#[test]
fn an_older_unfinished_run_is_the_first_try() {
    let mut tab = Tab::open_with(&storage_of(STREAK), "?daily=2026-01-07");
    tab.apply(GameIntent::Restart);
    tab.go(&[Right]);
    assert_eq!((result(&tab), tab.own_records().tries.count()), (Some((1, 12, false)), 2));
}

#[test]
fn tries_read_as_they_always_did() {
    for browser in browsers(TRIES) {
        let [first, second] = Daily::all_on(date("2026-01-12"));
        let profile = &browser.parts.profile;
        for (daily, expected) in [(first, (1, 2, 1)), (second, (2, 3, 3))] {
            let result = profile.result_of(daily).unwrap();
            let tries = profile.records(daily).tries.count();
            assert_eq!((result.try_number, result.score, tries), expected);
            let replay = Playback::open(&result.replay).unwrap();
            assert_eq!(Daily::of_replay(replay.replay(), browser.today()), Some(daily));
        }
        assert_eq!(profile.best_on(first.date), (None, 6));
    }
    TRIES.lines().skip(1).for_each(fuzzing::stored);
}

#[test]
fn an_older_table_that_has_forgotten_runs_claims_no_first_try() {
    let mut tab = Tab::open("?daily=2026-01-15");
    tab.storage.contents().entries.insert(KEY.into(), older_table(40, 1));
    tab.play_a_game(0);
    assert_eq!((result(&tab), tab.own_records().tries.count()), (None, 41));
}

#[test]
fn what_an_older_tab_writes_beside_the_tries_takes_its_place_among_them() {
    for (time, expected) in [(1, 9), (u64::MAX >> 12, 1)] {
        let mut tab = Tab::open("?daily=2026-01-15");
        tab.go(&[Right]);
        tab.insist(GameIntent::Restart);
        tab.storage.contents().entries.insert(format!("{KEY}~"), older_table(1, time));
        tab.play_a_game(0);
        assert_eq!((result(&tab), tab.own_records().tries.count()), (Some((1, expected, true)), 3));
    }
}
