//! Two tabs, and storage that is full, denied, damaged or newer.

use super::*;
use crate::play::store::Theme;
use crate::replay::{Replay, sealed};

const RECORDS: &str = "dragon-snake:records:mode=classic";
const GAME: &str = "dragon-snake:game:mode=classic";

fn open_on(key: &str, value: &str) -> Tab {
    let storage = MemoryStorage::default();
    storage.contents().entries.insert(key.into(), value.into());
    Tab::open_with(&storage, "")
}

fn leave_room(tab: &Tab, bytes: usize) {
    let mut contents = tab.storage.contents();
    contents.quota = Some(contents.bytes() + bytes);
}

#[test]
fn two_tabs_add_to_each_others_records() {
    let mut first = Tab::open("");
    let mut second = first.open_another("");
    second.eat(1);
    let high = first.play_a_game(8);
    let low = second.play_a_game(1);
    let records = first.own_records();
    assert_eq!(Vec::from_iter(records.best_runs.iter().map(|run| run.score)), [high, low]);
    assert_eq!((records.top_score, first.games_played()), (high, 2));
}

#[test]
fn a_record_from_another_tab_becomes_the_one_to_beat() {
    let mut tab = Tab::open("");
    tab.eat(1);
    let mut other = tab.open_another("");
    other.apply(Intent::Restart);
    let high = other.play_a_game(5);
    tab.reload_stored();
    assert_eq!((tab.top_score(), tab.is_new_record()), (high, false));
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let mut first = Tab::open("");
    let mut second = first.open_another("");
    first.change_settings(&|settings| settings.theme = Theme::Lcd);
    second.apply(Intent::ToggleSound);
    let tab = first.reload();
    assert_eq!((tab.settings().theme, tab.settings().is_muted), (Theme::Lcd, true));
}

#[test]
fn without_storage_the_game_plays_remembers_for_now_and_says_so_once() {
    for (is_denied, quota) in [(true, None), (false, Some(0))] {
        let storage = MemoryStorage::default();
        storage.contents().is_denied = is_denied;
        storage.contents().quota = quota;
        let mut tab = Tab::open_with(&storage, "");
        let score = tab.play_a_game(3);
        assert_eq!(tab.notices().len(), 1);
        tab.assert_told("records will not be kept");

        tab.dismiss_notices();
        tab.play_a_game(0);
        assert_eq!((tab.told().as_str(), tab.top_score(), tab.games_played()), ("", score, 2));
        assert_ne!(tab.own_records().best_runs[0].replay, "");
    }
}

#[test]
fn what_storage_refused_is_exported_and_is_stored_once_there_is_room() {
    let mut tab = Tab::open("");
    leave_room(&tab, 0);
    let score = tab.play_a_game(3);
    let mut elsewhere = Tab::open("");
    elsewhere.import(Ok(&tab.export()));
    assert_eq!(elsewhere.top_score(), score);

    leave_room(&tab, 10_000);
    tab.play_a_game(0);
    assert_eq!(tab.reload().games_played(), 2);
}

#[test]
fn when_storage_fills_the_oldest_replays_go_first_and_no_score_does() {
    let mut tab = Tab::open("");
    for address in ["?speed=100", "?speed=101", "?speed=100", "?speed=101"] {
        tab.open_address(address);
        tab.play_a_game(40);
    }
    tab.open_address("?speed=100");
    leave_room(&tab, 100);
    tab.play_a_game(0);
    assert_eq!(tab.told(), "Storage was full, so old replays were removed. Every score is kept.");

    let all = tab.reload().all_records();
    let mut runs: Vec<_> = all.into_iter().flat_map(|(_, records)| records.best_runs).collect();
    runs.sort_by_key(|run| run.time);
    let has_replay: Vec<bool> = runs.iter().map(|run| !run.replay.is_empty()).collect();
    assert!(has_replay.len() == 5 && has_replay.is_sorted(), "{has_replay:?}");
    assert!(!has_replay[0] && has_replay[3], "{has_replay:?}");
}

#[test]
fn a_run_whose_replay_does_not_fit_is_kept_without_it() {
    let mut tab = Tab::open("");
    tab.eat(60);
    tab.storage.contents().entries.remove(GAME);
    leave_room(&tab, 260);
    tab.apply(Intent::Restart);
    tab.assert_told("replays were removed");
    let best = tab.reload().own_records().best_runs.remove(0);
    assert_eq!((best.score, best.replay.as_str()), (61, ""));
}

#[test]
fn unreadable_data_is_reported_kept_exported_and_played_beside() {
    let newer_game =
        format!(r#"{{"version":1,"replay":"{}","ghost":"","to_beat":0}}"#, sealed("Cnewer".into()));
    for (key, value, cause) in [
        (RECORDS, r#"{"version":1,"top":9"#, "damaged"),
        (RECORDS, r#"{"version":1,"top":-9}"#, "damaged"),
        (RECORDS, r#"{"version":2}"#, "newer version"),
        (GAME, r#"{"version":1,"replay":"B","ghost":"","to_beat":0}"#, "damaged"),
        (GAME, &newer_game, "newer version"),
        ("dragon-snake:settings", "", "damaged"),
        ("dragon-snake:last", "null", "damaged"),
    ] {
        let mut tab = open_on(key, value);
        tab.assert_told(cause);
        tab.apply(Intent::ToggleSound);
        tab.play_a_game(1);
        tab.eat(2);

        let mut tab = tab.reload();
        assert_eq!((tab.score(), tab.games_played(), tab.settings().is_muted), (3, 1, true));
        assert_eq!(tab.stored()[key], value);
        assert!(tab.export().contains(&format!("{key:?}:{value:?}")));
    }
}

#[test]
fn damage_with_any_characters_leaves_the_export_readable() {
    let mut tab = open_on(RECORDS, &String::from_iter(('\0'..='ÿ').chain(['🐲'])));
    let file = tab.export();
    tab.import(Ok(&file));
    tab.assert_told("merged in");
}

#[test]
fn a_saved_game_with_an_impossible_step_is_kept_even_through_a_race() {
    let mut replay = Replay::new(Choice::default().rules, 1);
    (0..9).for_each(|_| replay.push(Down));
    let value = format!(
        r#"{{"version":1,"replay":"{}","ghost":"","to_beat":0}}"#,
        replay.to_code().unwrap()
    );
    let key = format!("{GAME}&seed=1");
    let mut tab = open_on(&key, &value).close_and_open("?seed=1");
    tab.assert_told("cannot be resumed");
    tab.play_a_game(1);
    let best = tab.own_records().best_runs.remove(0);
    tab.race(&best.replay);
    tab.play_a_game(1);
    assert_eq!((tab.games_played(), &tab.stored()[&key]), (2, &value));
}

#[test]
fn the_keys_of_other_pages_are_left_alone() {
    let mut tab = open_on("settings", "secret");
    leave_room(&tab, 400);
    tab.play_a_game(5);
    assert_eq!(tab.stored()["settings"], "secret");
    assert!(!tab.export().contains("secret"));
}
