use super::*;
use crate::play::store::{MAX_BACKUP_BYTES, Theme};

/// A browser with records, settings and an unfinished game.
fn well_used() -> Tab {
    let mut tab = Tab::open("");
    tab.change_settings(&|settings| settings.theme = Theme::Light);
    tab.play_a_game(6);
    tab.play_a_game(2);
    tab.eat(1);
    tab
}

fn imported(file: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.import(Ok(file));
    assert_eq!(tab.told(), "The backup is merged in.");
    tab
}

fn file_of(documents: impl Iterator<Item = String>) -> String {
    let documents = documents.collect::<Vec<_>>().join(",");
    format!(r#"{{"format":"dragon-snake-backup","version":1,"documents":{{{documents}}}}}"#)
}

/// Records with a tally of one game for each of `ids`.
fn records_entry(query: &str, ids: impl Iterator<Item = u32>) -> String {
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
    let mut away = imported(&home.export());
    assert_eq!(away.own_records().best_runs, home.own_records().best_runs);
    assert_eq!((away.top_score(), away.games_played()), (home.top_score(), 2));
    assert_eq!((away.settings(), away.code()), (home.settings(), home.code()));
}

#[test]
fn an_import_merges_and_lowers_or_replaces_nothing() {
    let mut away = Tab::open("");
    away.change_settings(&|settings| settings.theme = Theme::Lcd);
    let top = away.play_a_game(12);
    away.eat(3);
    away.import(Ok(&well_used().export()));

    let mut away = away.reload();
    assert_eq!((away.top_score(), away.games_played()), (top, 3));
    assert_eq!((away.settings().theme, away.score()), (Theme::Lcd, 4));
}

#[test]
fn importing_again_or_back_and_forth_counts_each_game_once() {
    let mut home = well_used();
    let file = home.export();
    let mut away = imported(&file);
    let stored = away.stored();
    away.import(Ok(&file));
    assert_eq!(away.stored(), stored);

    away.apply(Intent::Restart);
    home.play_a_game(1);
    for _ in 0..2 {
        home.import(Ok(&away.export()));
        away.import(Ok(&home.export()));
    }
    assert_eq!((home.games_played(), away.games_played()), (4, 4));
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
        (file.replace("\"version\":1,\"theme", "\"version\":2,\"theme"), "newer version"),
        (file.replace("records:mode=classic", "records:mode=future"), "newer version"),
        (file.replace("\"light\"", "7"), "“theme” is missing or wrong"),
        (file.replace("\"top\":", "\"top\":9007199254740992"), "“top” is missing or wrong"),
        (file.replace("game:mode=classic", "game:mode=feast"), "“replay” is missing or wrong"),
    ] {
        tab.import(Ok(&text));
        tab.assert_told(cause);
        assert_eq!(tab.stored(), stored, "{cause}");
    }
}

#[test]
fn a_file_may_be_exactly_as_large_as_the_limit() {
    let mut file = well_used().export();
    file += &" ".repeat(MAX_BACKUP_BYTES - file.len());
    let mut tab = imported(&file);
    tab.import(Ok(&(file + " ")));
    tab.assert_told("20 MB");
}

#[test]
fn a_file_that_could_not_be_read_is_reported() {
    let mut tab = Tab::open("");
    tab.import(Err(ImportError::Unreadable));
    assert_eq!(tab.told(), "This file could not be read. Nothing was changed.");
}

#[test]
fn the_shapes_that_would_take_quadratic_time_are_refused() {
    let entry = |query: &str| records_entry(query, 0..0);
    let dates = std::iter::successors(Date::parse("2100-01-01"), |date| date.previous());
    for (file, cause) in [
        (file_of([records_entry("mode=classic", (0..501).rev())].into_iter()), "“tallies”"),
        (file_of((0..2).map(|_| entry("mode=classic"))), "“documents”"),
        (file_of((0..2).map(|seed| entry(&format!("mode=classic&seed={seed}")))), "newer"),
        (file_of(dates.take(20_001).map(|date| entry(&format!("daily={date}")))), "20,000"),
    ] {
        let mut tab = Tab::open("");
        tab.import(Ok(&file));
        tab.assert_told(cause);
        assert_eq!(tab.stored(), [].into());
    }
}

#[test]
fn any_number_of_imports_leaves_records_that_can_be_read_and_added_to() {
    let mut tab = Tab::open("");
    for ids in [0..400, 400..800] {
        tab.import(Ok(&file_of([records_entry("mode=classic", ids)].into_iter())));
    }
    let before = tab.games_played();
    tab.play_a_game(0);
    let mut tab = tab.reload();
    assert_eq!((tab.told().as_str(), tab.games_played()), ("", before + 1));
}

#[test]
fn an_import_into_tight_storage_gives_up_replays_and_then_says_that_it_stopped() {
    let mut home = well_used();
    let (file, mut away) = (home.export(), Tab::open(""));
    away.storage.contents().quota = Some(home.storage.contents().bytes() - 30);
    away.import(Ok(&file));
    away.assert_told("replays were removed");
    assert_eq!(away.top_score(), home.top_score());

    let mut full = Tab::open("");
    full.storage.contents().quota = Some(0);
    full.import(Ok(&file));
    assert_eq!(full.told(), "The import stopped early: storage is blocked or full.");
}
