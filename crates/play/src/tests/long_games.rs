//! Recordings that take many ticks to play through.

use engine::replay::Replay;

use super::*;

const QUERY: &str = "mode=classic&speed=manual&twists=wrap";
const STEPS: u32 = 600_000;

/// Round and round one row, on a seed that puts no apple there.
fn long_code(steps: u32) -> String {
    let mut replay = Replay::new(Source::from_query(QUERY).unwrap().rules(), 1);
    (0..steps).for_each(|_| replay.push(Right));
    replay.to_code().unwrap()
}

fn with_long_save() -> Tab {
    let storage = MemoryStorage::default();
    let save = format!(r#"{{"version":1,"replay":"{}","ghost":"","to_beat":0}}"#, long_code(STEPS));
    storage.contents().entries.insert(format!("dragon-snake:game:{QUERY}"), save);
    Tab::open_with(&storage, QUERY)
}

/// Gives the progress that showed before each tick.
fn sit_through(tab: &mut Tab) -> Vec<u32> {
    let mut progress = Vec::new();
    while tab.is_loading() {
        assert_eq!(tab.open_dialog(), Some(OpenDialog::Progress));
        progress.push(tab.parts.launcher.percent_loaded());
        tab.wait(1);
    }
    progress
}

#[test]
fn a_long_replay_opens_in_slices_and_shows_its_progress() {
    let link = format!("#replay={}", long_code(STEPS));
    let mut tab = Tab::open(&link).reload();
    assert!(tab.address().ends_with(&link));
    let progress = sit_through(&mut tab);
    assert!(progress.len() > 10 && progress.is_sorted() && progress[progress.len() - 1] > 90);
    assert_eq!((tab.status(), tab.steps(), tab.replay().steps()), (Status::Playing, 0, STEPS));
}

#[test]
fn a_far_seek_arrives_over_several_ticks() {
    let mut tab = Tab::open(&format!("#replay={}", long_code(STEPS)));
    sit_through(&mut tab);
    tab.apply(GameIntent::Seek(STEPS - 1));
    assert_eq!((tab.steps(), tab.viewing().unwrap().position()), (0, STEPS - 1));
    tab.press(&[Left]);
    tab.wait(10);
    assert_eq!((tab.steps(), tab.tick_millis()), (STEPS - 2, None));
}

#[test]
fn cancelling_leaves_a_game_to_play_and_loses_nothing() {
    for mut tab in [Tab::open(&format!("#replay={}", long_code(STEPS))), with_long_save()] {
        let stored = tab.stored();
        tab.wait(1);
        tab.press(&[Up]);
        tab.apply(NavigationIntent::Back);
        let tab = tab.reload();
        assert_eq!((tab.open_dialog(), tab.status(), tab.stored()), (None, Status::Ready, stored));
    }
}

#[test]
fn a_long_saved_game_resumes_rewinds_and_is_discarded_in_slices() {
    let mut tab = with_long_save().reload();
    assert!(sit_through(&mut tab).len() > 10);
    assert_eq!((tab.status(), tab.steps()), (Status::Paused, STEPS));

    tab.insist(RunIntent::ToggleHints);
    tab.apply(RunIntent::Rewind);
    assert!(sit_through(&mut tab).len() > 10);
    assert_eq!(tab.steps(), STEPS - 5);

    let mut tab = with_long_save();
    tab.apply(NavigationIntent::Back);
    let run = tab.parts.profile.unfinished().remove(0);
    tab.insist(NavigationIntent::Ask(Question::Discard(run.id, run.source)));
    assert!(sit_through(&mut tab).len() > 10);
    assert_eq!(
        (tab.parts.profile.unfinished(), tab.own_records().totals().steps),
        (vec![], STEPS.into())
    );
}

#[test]
fn a_long_ghost_is_checked_in_slices() {
    let mut tab = Tab::open("");
    tab.race(&long_code(STEPS));
    let mut tab = tab.reload();
    assert!(sit_through(&mut tab).len() > 10);
    tab.press(&[Up, Up]);
    assert_eq!(tab.ghost().unwrap().steps(), 2);
}
