//! Trying a level, sharing it, and playing one that was shared.

use super::*;

#[test]
fn a_trial_leaves_nothing_behind_and_the_players_game_waits() {
    let mut tab = Tab::open("");
    tab.eat(1);
    tab.show(&[Screen::Menu]);
    tab.apply(EditorIntent::Import(Ok(TEXT.into())));
    let keys = Vec::from_iter(tab.stored().into_keys());
    tab.apply(EditorIntent::Try);
    tab.follow(&WIN[..3]);
    let mut tab = tab.reload();
    assert!(tab.run().is_trial() && tab.status() == Status::Ready);
    tab.crash();
    assert!(tab.traverse(-1));
    assert_eq!((tab.screen(), tab.source(), tab.score()), (Screen::Editor, Source::default(), 2));
    assert_eq!((Vec::from_iter(tab.stored().into_keys()), tab.code_to_share()), (keys, None));
}

#[test]
fn try_points_at_what_is_wrong() {
    let mut tab = editing();
    [(2, 3), (4, 3), (3, 2), (3, 4)].into_iter().for_each(|(row, col)| tab.paint(row, col));
    tab.apply(EditorIntent::Try);
    tab.assert_notice("cannot be played yet. This apple is walled in.");
    let cursor = tab.parts.editor.editor().unwrap().cursor();
    assert_eq!((tab.screen(), cursor), (Screen::Editor, Cell::new(3, 3)));
    tab.apply(EditorIntent::Edit(Edit::Undo));
    assert_eq!(tab.notices(), "");
}

#[test]
fn sharing_takes_a_fair_win_of_the_level_as_it_is() {
    let mut tab = editing();
    tab.apply(EditorIntent::Try);
    tab.apply(RunIntent::ToggleHints);
    tab.follow(&WIN);
    assert_eq!((tab.status(), tab.code_to_share()), (Status::Won, None));

    let mut tab = won_by_author();
    tab.paint(0, 0);
    assert_eq!(tab.code_to_share(), None);
    tab.apply(EditorIntent::Edit(Edit::Undo));
    tab.apply(EditorIntent::Edit(Edit::Set(Setting::Title("Renamed".into()))));
    let friend = Tab::open(&format!("#replay={}", tab.code_to_share().unwrap()));
    assert_eq!(friend.run().level().unwrap().title, "Renamed");
}

#[test]
fn the_records_of_a_shared_level_know_its_title_once_a_run_has_ended() {
    let mut tab = Tab::open(&shared_link());
    assert_eq!(tab.parts.profile.title_of_level(tab.source()), None);
    tab.follow(&WIN);
    assert_eq!(tab.parts.profile.title_of_level(tab.source()).unwrap(), "<b>Two</b>");
}

#[test]
fn a_shared_level_opens_ready_with_a_ghost_and_keeps_records_under_its_hash() {
    let link = shared_link();
    let mut tab = Tab::open(&link);
    assert_eq!(
        (tab.status(), tab.viewing().is_none(), tab.ghost().is_some()),
        (Status::Ready, true, true)
    );
    assert!(tab.address().ends_with(&link));
    tab.follow(&WIN);
    assert_eq!(tab.run().race_standing().unwrap(), "You beat the ghost, 4 steps to 6");
    let hash = format!("&level={:016x}", tab.run().level().unwrap().hash());
    assert_eq!(tab.stored().keys().filter(|key| key.ends_with(&hash)).count(), 1);

    tab.show(&[Screen::Menu, Screen::Board]);
    let mut tab = tab.reload();
    assert!(tab.status() == Status::Ready && tab.ghost().is_some() && tab.best_scores() == [2]);
    fuzzing::backup(&tab.export());
    assert_eq!(tab.close_and_open("").source(), Source::default());
}

#[test]
fn an_unfinished_shared_level_comes_back_by_reload_link_menu_or_backup() {
    let link = shared_link();
    let mut tab = Tab::open(&link);
    tab.follow(&WIN[..3]);
    let mut tab = tab.reload();
    let mut restored = Tab::open("");
    restored.import(&tab.export());
    restored.continue_at(1);
    assert_eq!([tab.steps(), tab.open_another(&link).steps(), restored.steps()], [3; 3]);
    restored.follow(&WIN[3..]);
    assert_eq!(restored.status(), Status::Won);
}

#[test]
fn the_ghost_can_be_watched_and_that_outlasts_a_reload() {
    let link = shared_link();
    let mut tab = Tab::open("");
    tab.paste(&link);
    tab.apply(NavigationIntent::WatchReplay(link["#replay=".len()..].into()));
    let mut tab = tab.reload();
    assert!(tab.viewing().is_some());
    tab.apply(NavigationIntent::CloseReplay);
    assert!(tab.source().is_drawn() && tab.ghost().is_some() && tab.status() == Status::Ready);
}

#[test]
fn a_ghost_that_crashed_early_is_not_the_quicker() {
    let mut loser = Tab::open(&shared_link());
    loser.follow(&[Up, Up]);
    let mut tab = Tab::open(&format!("#replay={}", loser.code()));
    tab.follow(&WIN);
    assert_eq!(tab.run().race_standing().unwrap(), "You beat the ghost, which did not win");
}
