use super::*;
use crate::profile::{MAX_BACKUP_BYTES, MAX_SUBTOTALS};

/// A browser with records, settings and an unfinished game.
fn well_used() -> Tab {
    let mut tab = Tab::open("");
    tab.apply(ProfileIntent::SetTheme(Theme::Light));
    tab.play_a_game(6);
    tab.play_a_game(2);
    tab.eat(1);
    tab
}

fn imported(file: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.import(file);
    assert_eq!(tab.notices(), "The backup is added to your records.");
    tab
}

fn file_of(documents: impl Iterator<Item = String>) -> String {
    let documents = documents.collect::<Vec<_>>().join(",");
    format!(r#"{{"format":"dragon-snake-backup","version":1,"documents":{{{documents}}}}}"#)
}

/// Records with a tally of one game for each of `ids`.
fn records_entry(query: &str, ids: impl Iterator<Item = usize>) -> String {
    let tally = |id| format!(r#"{{"id":{id},"games":1,"wins":0,"apples":0,"steps":0}}"#);
    let tallies = ids.map(tally).collect::<Vec<_>>().join(",");
    format!(
        r#""records:{query}":{{"version":1,"top":7,"splits":[0,0,0],"on_the_day":false,
        "best":[],"recent":[],"own_tally":0,"tallies":[{tallies}]}}"#
    )
}

#[test]
fn an_export_brings_everything_to_another_browser() {
    let mut home = well_used();
    let away = imported(&home.export());
    assert_eq!(away.own_records().best_runs(), home.own_records().best_runs());
    assert_eq!((away.top_score(), away.games_played()), (home.top_score(), 2));
    assert_eq!(
        (away.parts.profile.settings(), away.code()),
        (home.parts.profile.settings(), home.code())
    );
}

#[test]
fn an_import_merges_and_lowers_or_replaces_nothing() {
    let mut away = Tab::open("");
    away.apply(ProfileIntent::SetTheme(Theme::Lcd));
    let top = away.play_a_game(12);
    away.eat(3);
    away.import(&well_used().export());

    let away = away.reload();
    assert_eq!((away.top_score(), away.games_played()), (top, 3));
    assert_eq!((away.parts.profile.settings().theme, away.score()), (Theme::Lcd, 4));
}

#[test]
fn importing_again_or_back_and_forth_counts_each_game_once() {
    let mut home = well_used();
    let file = home.export();
    let mut away = imported(&file);
    let stored = away.stored();
    away.import(&file);
    assert_eq!(away.stored(), stored);

    away.apply(GameIntent::Proceed);
    away.insist(GameIntent::Restart);
    home.apply(GameIntent::Proceed);
    home.play_a_game(1);
    for _ in 0..2 {
        home.import(&away.export());
        away.import(&home.export());
    }
    // The unfinished game was ended in both, and is still one game.
    assert_eq!((home.games_played(), away.games_played()), (3, 3));
}

#[test]
fn a_byte_order_mark_line_ends_and_indentation_change_nothing() {
    let file = well_used().export();
    let spread =
        |gap: &str| file.replace(",\"", &format!(",{gap}\"")).replace("\":", "\" : ") + gap;
    for variant in [format!("\u{feff}{file}"), spread("\r\n    "), spread("\n\t")] {
        assert_eq!(imported(&variant).stored(), imported(&file).stored());
    }
}

#[test]
fn a_refused_file_names_its_cause_and_changes_nothing() {
    let file = well_used().export();
    let mut tab = Tab::open("");
    tab.play_a_game(1);
    let stored = tab.stored();
    for (text, cause) in [
        (String::new(), "not JSON"),
        (file[..file.len() - 1].into(), "cut short"),
        ("[".repeat(100_000), "not JSON"),
        ("[1]".into(), "not a Dragon Snake backup"),
        (file.replacen("\"version\":1", "\"version\":2", 1), "newer version"),
        (file.replace("\"version\":1,\"theme", "\"version\":3,\"theme"), "newer version"),
        (file.replace("records:mode=classic", "records:mode=future"), "newer version"),
        (file.replace("\"light\"", "7"), "“theme” is missing or wrong, in “settings”"),
        (file_of([format!(r#""last":[{}0]"#, "0,".repeat(1_000))].into_iter()), "in “last”"),
        (file.replace("\"top\":", "\"top\":9007199254740992"), "“top” is missing or wrong"),
        (file.replace(r#"classic","replay"#, r#"feast","replay"#), "“replay” is missing or wrong"),
    ] {
        tab.import(&text);
        tab.assert_notice(cause);
        assert_eq!(tab.stored(), stored, "{cause}");
    }
}

#[test]
fn a_file_may_be_exactly_as_large_as_the_limit() {
    let mut file = well_used().export();
    file += &" ".repeat(MAX_BACKUP_BYTES - file.len());
    let mut tab = imported(&file);
    tab.import(&(file + " "));
    tab.assert_notice("20 MB");
}

#[test]
fn a_file_that_could_not_be_read_is_reported() {
    let mut tab = Tab::open("");
    tab.apply(BackupIntent::Import(Err(ImportError::Unreadable)));
    assert_eq!(tab.notices(), "This file could not be read. Nothing was changed.");
}

#[test]
fn the_shapes_that_would_take_quadratic_time_are_refused() {
    let entry = |query: &str| records_entry(query, 0..0);
    let dates = std::iter::successors(Date::parse("2100-01-01"), |date| date.previous());
    for (file, cause) in [
        (
            file_of([records_entry("mode=classic", (0..=MAX_SUBTOTALS).rev())].into_iter()),
            "“tallies”",
        ),
        (file_of((0..2).map(|_| entry("mode=classic"))), "“documents”"),
        (file_of((0..2).map(|seed| entry(&format!("mode=classic&seed={seed}")))), "newer"),
        (file_of(dates.take(20_001).map(|date| entry(&format!("daily={date}")))), "20,000"),
    ] {
        let mut tab = Tab::open("");
        tab.import(&file);
        tab.assert_notice(cause);
        assert_eq!(tab.stored(), [].into());
    }
}

#[test]
fn any_number_of_imports_leaves_records_that_can_be_read_and_added_to() {
    let mut tab = Tab::open("");
    for ids in [0..MAX_SUBTOTALS - 100, MAX_SUBTOTALS..2 * MAX_SUBTOTALS - 100] {
        tab.import(&file_of([records_entry("mode=classic", ids)].into_iter()));
    }
    let before = tab.games_played();
    tab.play_a_game(0);
    let tab = tab.reload();
    assert_eq!((tab.notices().as_str(), tab.games_played()), ("", before + 1));
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_costs_no_replay() {
    let file = well_used().export();
    let mut away = Tab::open("?mode=chase&twists=none");
    away.play_a_game(30);
    let (stored, bytes) = (away.stored(), away.storage.contents().bytes());

    let rooms = (0..2_000).step_by(20).take_while(|room| {
        away.storage.contents().quota = Some(bytes + room);
        away.import(&file);
        let is_refused = away.notices().contains("does not fit");
        assert!(!is_refused || away.stored() == stored, "with {room} bytes of room");
        is_refused
    });
    assert!(rooms.count() > 20);
    assert_eq!(
        (away.notices().as_str(), away.games_played()),
        ("The backup is added to your records.", 3)
    );
    assert_ne!(away.own_records().best_runs()[0].replay, "");
}

#[test]
fn a_replay_past_the_limit_is_refused_with_its_table() {
    let mut home = well_used();
    let replay = home.own_records().best_runs()[0].replay.clone();
    let mut away = Tab::open("");
    away.import(&home.export().replace(&replay, &"A".repeat(1_000_001)));
    away.assert_notice("“replay” is missing or wrong, in “records:mode=classic”");
    assert_eq!(away.stored(), [].into());
}
