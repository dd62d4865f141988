//! The player's own levels: drawn, kept, tried and shared.

use engine::Size;
use engine::level::Sketch;

use super::*;
use crate::editor::{Edit, Setting};
use crate::fuzzing;

const STORED: &str = include_str!("../../../../tests/fixtures/storage-levels.txt");
const STORED_UNCUT: &str = include_str!("../../../../tests/fixtures/storage-uncut.txt");
const TEXT: &str = "Dragon Snake level 1
title: <b>Two</b>
goal: eat 2
speed: manual
A: person right 2
.....
.A.@.
.....
...@.
.....";
const WIN: [Direction; 4] = [Right, Right, Down, Down];
const SLOW_WIN: [Direction; 6] = [Right, Right, Right, Down, Down, Left];

impl Tab {
    fn sketch(&self) -> &Sketch {
        self.parts.editor.editor().unwrap().sketch()
    }

    pub(super) fn paint(&mut self, row: u8, col: u8) {
        self.apply(EditorIntent::Edit(Edit::Press(Cell::new(row, col))));
        self.apply(EditorIntent::Edit(Edit::Release));
    }

    fn resize(&mut self, cols: u8, rows: u8) {
        self.apply(EditorIntent::Edit(Edit::Set(Setting::Size(Size::new(cols, rows)))));
    }

    /// The titles in My levels, from the top.
    fn titles(&self) -> Vec<String> {
        self.parts.profile.sketches().into_iter().map(|saved| saved.sketch.title).collect()
    }

    fn code_to_share(&self) -> Option<String> {
        self.parts.profile.sketches()[0].code_to_share()
    }
}

fn editing() -> Tab {
    let mut tab = Tab::open("");
    tab.show(&[Screen::Menu]);
    tab.apply(EditorIntent::Import(Ok(TEXT.into())));
    tab
}

fn won_by_author() -> Tab {
    let mut tab = editing();
    tab.apply(EditorIntent::Try);
    tab.follow(&SLOW_WIN);
    tab.apply(EditorIntent::OpenFromBoard);
    tab
}

fn shared_link() -> String {
    format!("#replay={}", won_by_author().code_to_share().unwrap())
}

#[test]
fn a_drawing_is_kept_from_its_first_stroke_and_comes_back_on_a_reload() {
    let mut tab = Tab::open("");
    tab.show(&[Screen::Menu, Screen::Editor]);
    assert_eq!(tab.parts.profile.sketches(), []);
    tab.paint(0, 0);
    let drawn = tab.sketch().clone();
    tab.open_another("").apply(EditorIntent::Import(Ok(TEXT.into())));
    let tab = tab.duplicate();
    assert_eq!((tab.screen(), tab.sketch()), (Screen::Editor, &drawn));
}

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
fn any_level_opens_as_a_copy_that_is_stored_at_its_first_change() {
    for address in ["?quest=16".into(), shared_link()] {
        let mut tab = Tab::open(&address);
        let level = Sketch::clone(tab.run().level().unwrap());
        for _ in 0..3 {
            tab.show(&[Screen::Board]);
            tab.apply(EditorIntent::OpenFromBoard);
        }
        let mut tab = tab.reload();
        assert_eq!((tab.screen(), tab.sketch(), tab.titles()), (Screen::Editor, &level, vec![]));

        for seed in [101, 102] {
            tab.show(&[Screen::Board]);
            tab.apply(EditorIntent::OpenFromBoard);
            assert_eq!(tab.sketch().seed, level.seed);
            tab.apply(EditorIntent::Edit(Edit::Set(Setting::Seed(seed))));
        }
        assert_eq!(tab.titles(), [format!("{} (2)", level.title), level.title]);
    }
}

#[test]
fn a_copy_that_was_only_tried_is_opened_again() {
    let mut tab = Tab::open("?quest=1");
    for _ in 0..2 {
        tab.choose("quest=1");
        tab.apply(EditorIntent::OpenFromBoard);
        tab.apply(EditorIntent::Try);
    }
    assert_eq!(tab.titles().len(), 1);
}

#[test]
fn copies_and_imports_get_titles_of_their_own() {
    let copy_latest = |tab: &mut Tab| {
        tab.apply(EditorIntent::Copy(tab.parts.profile.sketches()[0].id));
        tab.titles().remove(0)
    };
    let mut tab = editing();
    assert_eq!([(); 2].map(|()| copy_latest(&mut tab)), ["<b>Two</b> (2)", "<b>Two</b> (3)"]);
    for text in [TEXT, &TEXT.replace("eat 2", "eat 1")].repeat(2) {
        tab.apply(EditorIntent::Import(Ok(text.into())));
    }
    assert_eq!((tab.titles().len(), tab.sketch().title.as_str()), (4, "<b>Two</b> (4)"));

    for (title, copy) in
        [("я".repeat(40), "я".repeat(36)), (String::new(), "Untitled level".into())]
    {
        tab.apply(EditorIntent::Edit(Edit::Set(Setting::Title(title))));
        assert_eq!(copy_latest(&mut tab), copy + " (2)");
    }
}

#[test]
fn back_from_a_level_leads_to_the_list_that_it_was_opened_in() {
    let id = editing().parts.profile.sketches()[0].id;
    let import = EditorIntent::Import(Ok(TEXT.into()));
    for intent in [EditorIntent::Open(id), EditorIntent::New, import] {
        let mut tab = Tab::open("");
        tab.show(&[Screen::Menu, Screen::Editor, Screen::Levels]);
        for _ in 0..2 {
            tab.apply(intent.clone());
            assert_eq!(tab.screen(), Screen::Editor);
            tab.apply(NavigationIntent::Back);
            assert_eq!(tab.screen(), Screen::Levels);
        }
        tab.apply(intent);
        assert_eq!(tab.history_length(), 5);
        assert!(tab.traverse(-1) && tab.screen() == Screen::Levels);
    }
}

#[test]
fn a_stroke_can_be_undone_after_a_look_at_another_level() {
    let mut tab = editing();
    let (id, drawn) = (tab.parts.editor.open_id().unwrap(), tab.sketch().clone());
    tab.paint(1, 3);
    for intent in [EditorIntent::New, EditorIntent::Open(id), EditorIntent::Edit(Edit::Undo)] {
        tab.apply(intent);
    }
    assert_eq!(tab.reload().sketch(), &drawn);
}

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
fn only_the_latest_problem_is_shown() {
    let mut tab = editing();
    tab.apply(EditorIntent::Edit(Edit::PressEraser(Cell::new(1, 1))));
    tab.apply(EditorIntent::Edit(Edit::Set(Setting::Title("x".repeat(41)))));
    tab.apply(EditorIntent::Try);
    assert_eq!(tab.parts.notices.all().len(), 1);
    tab.assert_notice("cannot be played yet");
}

#[test]
fn deleting_asks_first_and_leaves_a_copy_alone() {
    let mut tab = editing();
    let id = tab.parts.profile.sketches()[0].id;
    tab.apply(EditorIntent::Copy(id));
    tab.apply(NavigationIntent::Ask(Question::DeleteSketch(id)));
    tab.apply(NavigationIntent::Back);
    assert_eq!(tab.parts.profile.sketches().len(), 2);
    tab.insist(NavigationIntent::Ask(Question::DeleteSketch(id)));
    assert_eq!((tab.parts.profile.sketches().len(), tab.parts.profile.sketch(id)), (1, None));
}

#[test]
fn a_bad_text_is_refused_by_line_and_column_and_a_flawed_picture_opens() {
    let long_title = format!("title: {}", "x".repeat(41));
    for (text, message, kept) in [
        (TEXT.replace("...@.", "...?."), "Line 9, column 4: “?”", 0),
        (
            TEXT.replace("title: <b>Two</b>", &long_title),
            "Line 2, column 8: A title has at most",
            0,
        ),
        (TEXT.to_owned() + &"\n.....".repeat(60), "Line 70, column 1: A picture is at most 64", 0),
        (TEXT.to_owned() + &" ".repeat(66_000), "at most 64 KB", 0),
        (" \n".into(), "There is no text", 0),
        (TEXT.replace("eat 2", "eat 3"), "Line 3, column 7: The goal needs more apples", 1),
    ] {
        let mut tab = Tab::open("");
        tab.apply(EditorIntent::Import(Ok(text)));
        tab.assert_notice(message);
        assert_eq!(tab.parts.profile.sketches().len(), kept);
    }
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
    assert_eq!(tab.parts.profile.wardrobe().achievements.stars, 5);
    let friend = tab.open_another(&format!("#replay={}", tab.code_to_share().unwrap()));
    assert_eq!((friend.status(), friend.best_scores()), (Status::Paused, vec![2]));
    fuzzing::backup(&tab.export());
    STORED.lines().for_each(fuzzing::stored);
}

#[test]
fn a_ghost_that_crashed_early_is_not_the_quicker() {
    let mut loser = Tab::open(&shared_link());
    loser.follow(&[Up, Up]);
    let mut tab = Tab::open(&format!("#replay={}", loser.code()));
    tab.follow(&WIN);
    assert_eq!(tab.run().race_standing().unwrap(), "You beat the ghost, which did not win");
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
