//! Two tabs, and storage that is full, denied, damaged or newer.

use std::sync::atomic::{AtomicBool, Ordering};

use engine::replay::{Replay, with_checksum};

use super::*;
use crate::profile::{JSON, Profile};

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
    assert_eq!(first.best_scores(), [high, low]);
    assert_eq!((first.own_records().top_score, first.games_played()), (high, 2));
}

#[test]
fn a_record_from_another_tab_becomes_the_one_to_beat() {
    let mut tab = Tab::open("");
    tab.eat(1);
    let mut other = tab.open_another("");
    other.insist(GameIntent::Restart);
    let high = other.play_a_game(5);
    tab.apply(PageIntent::Refresh);
    assert_eq!((tab.top_score(), tab.is_new_record()), (high, false));
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let mut first = Tab::open("");
    let mut second = first.open_another("");
    first.apply(ProfileIntent::SetTheme(Theme::Lcd));
    second.apply(ProfileIntent::Toggle(Switch::Mute));
    let tab = first.reload();
    assert_eq!(
        (tab.parts.profile.settings().theme, tab.parts.profile.settings().is_muted),
        (Theme::Lcd, true)
    );
}

#[test]
fn what_is_played_before_there_is_a_codec_is_added_to_storage_afterwards() {
    static HAS_CODEC: AtomicBool = AtomicBool::new(false);
    let mut early = Tab::open("?mode=classic");
    let codec = || HAS_CODEC.load(Ordering::Relaxed).then_some(&JSON);
    *early.parts.profile = Profile::new(Box::new(early.storage.clone()), codec);
    let mut other = early.open_another("?mode=classic");
    let low = other.play_a_game(1);
    let before = early.storage.contents().entries.clone();

    let high = early.play_a_game(8);
    assert_eq!(early.storage.contents().entries, before);
    assert_eq!(early.notices(), "");

    HAS_CODEC.store(true, Ordering::Relaxed);
    early.apply(PageIntent::Refresh);
    assert_eq!(other.reload().best_scores(), [high, low]);
}

#[test]
fn without_storage_the_game_plays_remembers_for_now_and_says_so_once() {
    for (is_denied, quota) in [(true, None), (false, Some(0))] {
        let storage = MemoryStorage::default();
        storage.contents().is_denied = is_denied;
        storage.contents().quota = quota;
        let mut tab = Tab::open_with(&storage, "");
        let score = tab.play_a_game(3);
        assert_eq!(tab.parts.notices.all().len(), 1);
        tab.assert_notice("records will not be kept");

        tab.apply(NoticeIntent::DismissAll);
        tab.play_a_game(0);
        assert_eq!((tab.notices().as_str(), tab.top_score(), tab.games_played()), ("", score, 2));
        assert_ne!(tab.own_records().best_runs()[0].replay, "");
    }
}

#[test]
fn what_storage_refused_is_exported_and_is_stored_once_there_is_room() {
    let mut tab = Tab::open("");
    leave_room(&tab, 0);
    let score = tab.play_a_game(3);
    let mut elsewhere = Tab::open("");
    elsewhere.import(&tab.export());
    assert_eq!(elsewhere.top_score(), score);

    leave_room(&tab, 10_000);
    tab.play_a_game(0);
    assert_eq!(tab.reload().games_played(), 2);
}

#[test]
fn when_storage_fills_the_oldest_replays_go_first_and_no_score_does() {
    let mut tab = Tab::open("");
    let queries = ["mode=classic&speed=101", "mode=classic&speed=100"];
    for query in queries.repeat(2) {
        tab.choose(query);
        tab.play_a_game(40);
    }
    leave_room(&tab, 100);
    tab.play_a_game(0);
    assert_eq!(
        tab.notices(),
        "Storage was full, so old replays were removed. Every score is kept."
    );

    let tables = queries.map(|query| tab.open_another(query).own_records());
    let mut runs: Vec<_> = tables.iter().flat_map(Records::best_runs).collect();
    runs.sort_by_key(|run| run.time);
    let has_replay: Vec<bool> = runs.iter().map(|run| !run.replay.is_empty()).collect();
    assert!(has_replay.len() == 5 && has_replay.is_sorted(), "{has_replay:?}");
    assert!(!has_replay[0] && has_replay[3], "{has_replay:?}");
}

#[test]
fn a_run_whose_replay_does_not_fit_is_kept_without_it() {
    let mut tab = Tab::open("");
    tab.eat(60);
    tab.apply(GameIntent::Restart);
    // Only the room that its save gives up, less most of what the replay would take.
    let bytes = tab.storage.contents().bytes();
    tab.storage.contents().quota = Some(bytes - tab.code().len() / 2);
    tab.apply(NavigationIntent::Confirm);
    tab.assert_notice("replays were removed");
    let best = tab.reload().own_records().best_runs()[0].clone();
    assert_eq!((best.score, best.replay.as_str()), (61, ""));
}

#[test]
fn unreadable_data_is_reported_kept_exported_and_played_beside() {
    let newer_game = format!(
        r#"{{"version":1,"replay":"{}","ghost":"","to_beat":0}}"#,
        with_checksum("Cnewer".into())
    );
    for (key, value, cause) in [
        (RECORDS, r#"{"version":1,"top":9"#, "damaged"),
        (RECORDS, r#"{"version":1,"top":-9}"#, "damaged"),
        (RECORDS, r#"{"version":4}"#, "newer version"),
        ("dragon-snake:run:7", r#"{"version":99}"#, "newer version"),
        ("dragon-snake:run:7", r#"{"version":2}"#, "damaged"),
        (GAME, r#"{"version":1,"replay":"B","ghost":"","to_beat":0}"#, "damaged"),
        (GAME, &newer_game, "newer version"),
        ("dragon-snake:settings", "", "damaged"),
        ("dragon-snake:last", "null", "damaged"),
    ] {
        let mut tab = open_on(key, value);
        tab.assert_notice(cause);
        tab.apply(ProfileIntent::Toggle(Switch::Mute));
        tab.play_a_game(1);
        tab.eat(2);

        let mut tab = tab.reload();
        assert_eq!(
            (tab.score(), tab.games_played(), tab.parts.profile.settings().is_muted),
            (3, 1, true)
        );
        assert_eq!(tab.stored()[key], value);
        assert!(tab.export().contains(&format!("{key:?}:{value:?}")));
    }
}

#[test]
fn damage_with_any_characters_leaves_the_export_readable() {
    let mut tab = open_on(RECORDS, &String::from_iter(('\0'..='ÿ').chain(['🐲'])));
    let file = tab.export();
    tab.import(&file);
    tab.assert_notice("added to your records");
}

#[test]
fn a_saved_game_with_an_impossible_step_is_kept_even_through_a_race() {
    let mut replay = Replay::new(Source::default().rules(), 1);
    (0..9).for_each(|_| replay.push(Down));
    let value = format!(
        r#"{{"version":1,"replay":"{}","ghost":"","to_beat":0}}"#,
        replay.to_code().unwrap()
    );
    let key = format!("{GAME}&seed=1");
    let mut tab = open_on(&key, &value).close_and_open("?seed=1");
    tab.assert_notice("cannot go on");
    tab.play_a_game(1);
    let best = tab.own_records().best_runs()[0].clone();
    tab.race(&best.replay);
    tab.play_a_game(1);
    assert_eq!((tab.games_played(), &tab.stored()[&key]), (2, &value));
}

#[test]
fn the_keys_of_other_pages_are_left_alone() {
    let mut tab = open_on("settings", "secret");
    leave_room(&tab, 500);
    tab.play_a_game(5);
    assert_eq!(tab.stored()["settings"], "secret");
    assert!(!tab.export().contains("secret"));
}

#[test]
fn full_storage_gives_one_message_and_it_is_true() {
    let (mut kept, mut lost) = (0, 0);
    for room in (0..400).step_by(25) {
        let mut tab = Tab::open("");
        tab.play_a_game(12);
        leave_room(&tab, room);
        for query in ["mode=classic", "mode=feast&size=9x9"] {
            tab.choose(query);
            tab.play_a_game(1);
            assert!(tab.parts.notices.all().len() <= 1, "{}", tab.notices());
            let is_kept = tab.duplicate().games_played() == tab.games_played();
            assert_eq!(
                tab.notices().contains("will not be kept"),
                !is_kept,
                "{room}: {}",
                tab.notices()
            );
            *if is_kept { &mut kept } else { &mut lost } += 1;
        }
    }
    assert!(kept > 0 && lost > 0, "{kept} and {lost}");
}

#[test]
fn no_replay_is_removed_in_vain() {
    let mut tab = Tab::open("");
    tab.play_a_game(0);
    leave_room(&tab, 0);
    let stored = tab.stored();
    tab.go(&[Up]);
    tab.assert_notice("will not be kept");
    assert_eq!(tab.stored(), stored);
}

#[test]
fn a_field_that_is_missing_from_the_settings_takes_its_default() {
    let tab = open_on("dragon-snake:settings", r#"{"version":1,"muted":true,"keys":{"up":["i"]}}"#);
    let settings = tab.parts.profile.settings();
    let keys = Vec::from_iter(settings.bindings.0.iter().map(|binding| &*binding.key));
    assert_eq!((settings.is_muted, settings.theme), (true, Theme::Dark));
    assert_eq!((&keys[..3], tab.notices().as_str()), (&["i", "ArrowLeft", "KeyA"][..], ""));
}

#[test]
fn a_saved_run_with_a_damaged_code_can_be_discarded_and_spoils_no_backup() {
    let mut tab = Tab::open("");
    tab.eat(1);
    let (code, run) = (tab.code(), tab.parts.profile.unfinished().remove(0));
    for value in tab.storage.contents().entries.values_mut() {
        *value = value.replace(&code, "B");
    }
    let mut tab = tab.open_another("");
    tab.assert_notice("cannot go on");
    let file = tab.export();
    tab.import(&file);
    tab.assert_notice("added to your records");
    tab.insist(NavigationIntent::Ask(Question::Discard(run.id, run.source)));
    assert_eq!(tab.parts.profile.unfinished(), []);
}
