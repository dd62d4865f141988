//! Opening, copying, importing and deleting levels.

use super::*;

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
