//! Levels in storage, in backups and in two tabs.

use super::*;

#[test]
fn what_a_resize_cuts_off_comes_back_with_its_win_after_a_reload_or_from_a_backup() {
    let mut tab = editing();
    tab.resize(20, 20);
    tab.paint(19, 19);
    tab.apply(EditorIntent::Try);
    tab.follow(&WIN);
    tab.apply(EditorIntent::OpenFromBoard);
    let drawn = tab.sketch().clone();
    tab.resize(20, 12);
    assert_eq!(tab.code_to_share(), None);

    let mut elsewhere = Tab::open("");
    elsewhere.import(&tab.export());
    elsewhere.show(&[Screen::Editor]);
    for mut tab in [tab.reload(), elsewhere] {
        tab.resize(20, 20);
        assert!(tab.sketch() == &drawn && tab.code_to_share().is_some());
        assert!(!tab.export().contains("uncut"));
    }
}

#[test]
fn a_stored_level_that_is_cut_reads_as_it_always_did() {
    let mut tab = Tab::open_with(&golden::storage_of(STORED_UNCUT), "");
    tab.show(&[Screen::Editor]);
    assert_eq!(tab.sketch().things().count(), 1);
    tab.resize(6, 6);
    assert_eq!((tab.sketch().things().count(), tab.sketch().starts.len()), (3, 1));
    STORED_UNCUT.lines().for_each(fuzzing::stored);
}

#[test]
fn a_level_that_storage_refuses_is_named_and_is_stored_once_there_is_room() {
    let retries = [PageIntent::Suspend, PageIntent::Refresh];
    for (is_denied, retry) in [true, false].into_iter().zip(retries) {
        let mut tab = editing();
        let bytes = tab.storage.contents().bytes();
        tab.storage.contents().quota = Some(bytes);
        tab.storage.contents().is_denied = is_denied;
        tab.resize(9, 9);
        let drawn = tab.sketch().clone();
        tab.assert_notice("Your level “<b>Two</b>” is not saved");
        tab.apply(EditorIntent::New);
        tab.paint(0, 0);
        tab.assert_notice("“Untitled level” and 1 more are not saved");
        assert_eq!(tab.parts.notices.all().len(), 1);

        tab.storage.contents().quota = None;
        tab.storage.contents().is_denied = false;
        tab.apply(retry);
        assert_eq!((tab.notices().as_str(), tab.parts.profile.unsaved_sketches()), ("", vec![]));
        assert_eq!(tab.duplicate().parts.profile.sketches()[1].sketch, drawn);
    }
}

#[test]
fn deleting_one_level_makes_room_for_another() {
    let mut tab = editing();
    tab.resize(40, 40);
    let (large, bytes) = (tab.parts.editor.open_id().unwrap(), tab.storage.contents().bytes());
    tab.storage.contents().quota = Some(bytes);
    tab.apply(EditorIntent::New);
    tab.paint(0, 0);
    tab.insist(NavigationIntent::Ask(Question::DeleteSketch(large)));
    assert_eq!((tab.notices().as_str(), tab.duplicate().titles()), ("", vec![String::new()]));
}

#[test]
fn two_tabs_draw_on_one_level() {
    let mut first = editing();
    let mut second = first.duplicate();
    first.paint(0, 0);
    second.apply(PageIntent::Refresh);
    second.paint(0, 1);
    first.apply(PageIntent::Refresh);
    assert_eq!((first.sketch().things().count(), first.sketch()), (4, second.sketch()));
}

#[test]
fn a_backup_keeps_both_drawings_of_a_level_and_each_once() {
    let mut home = won_by_author();
    let mut away = Tab::open("");
    away.import(&home.export());
    assert!(away.code_to_share().is_some());
    away.show(&[Screen::Editor]);
    away.paint(0, 0);
    home.paint(4, 4);
    for _ in 0..2 {
        home.import(&away.export());
    }
    let drawings =
        Vec::from_iter(home.parts.profile.sketches().into_iter().map(|saved| saved.sketch));
    assert_eq!(drawings, [home.sketch().clone(), away.sketch().clone()]);
}

#[test]
fn stored_progress_and_levels_read_as_they_always_did() {
    let mut tab = Tab::open_with(&golden::storage_of(STORED), "");
    let progress = tab.parts.profile.progress();
    assert_eq!((tab.address(), tab.notices().as_str()), ("?quest=3", ""));
    assert_eq!([1, 2, 3].map(|number| progress.stars(number)), [Some(2), Some(0), None]);
    assert_eq!(tab.parts.profile.wardrobe().earlier_bests.stars, 5);
    let friend = tab.open_another(&format!("#replay={}", tab.code_to_share().unwrap()));
    assert_eq!((friend.status(), friend.best_scores()), (Status::Paused, vec![2]));
    fuzzing::backup(&tab.export());
    STORED.lines().for_each(fuzzing::stored);
}

#[test]
fn a_damaged_level_is_reported_and_kept() {
    let damaged = r#"sketch:7 {"version":1,"text":"?","time":1}"#;
    let mut tab = Tab::open_with(&golden::storage_of(damaged), "");
    tab.assert_notice("is damaged");
    tab.show(&[Screen::Editor]);
    tab.paint(0, 0);
    assert!(damaged.ends_with(&tab.stored()["dragon-snake:sketch:7"]));
}
