//! A run is one run, whichever tab, reload or backup it passes through.

use engine::Speed;

use super::*;

/// A tab that has eaten that many apples and been left.
fn left_at(apples: u32) -> Tab {
    let mut tab = Tab::open("");
    tab.eat(apples);
    tab.apply(PageIntent::Suspend);
    tab
}

fn finish(tab: &mut Tab) {
    tab.apply(GameIntent::Proceed);
    tab.crash();
}

#[test]
fn new_game_in_a_second_tab_leaves_the_first_tabs_run_alone() {
    let mut first = left_at(3);
    let mut second = first.open_another("");
    second.apply(GameIntent::Restart);
    second.assert_notice("kept in the menu");
    assert_eq!(second.open_another("").status(), Status::Ready);
    second.crash();

    first.apply(PageIntent::Refresh);
    assert_eq!(first.score(), 4);
    finish(&mut first);
    assert_eq!((first.games_played(), first.unfinished_scores()), (2, vec![]));
}

#[test]
fn a_finished_run_never_comes_back_from_a_stale_tab() {
    let wakes = [
        DeviceIntent::Page(PageIntent::Suspend),
        DeviceIntent::Game(GameIntent::Proceed),
        DeviceIntent::Page(PageIntent::Refresh),
        DeviceIntent::Run(RunIntent::ToggleHints),
        DeviceIntent::Game(GameIntent::Restart),
    ];
    for wake in wakes {
        let mut first = left_at(3);
        let mut stale = first.open_another("");
        finish(&mut first);
        stale.insist(wake);
        let tab = stale.close_and_open("");
        assert_eq!((tab.status(), tab.games_played()), (Status::Ready, 1));
    }
}

#[test]
fn the_tab_that_resumed_last_plays_and_the_other_catches_up() {
    let mut first = Tab::open("");
    first.eat(2);
    let mut second = first.open_another("");
    second.apply(GameIntent::Proceed);
    second.eat(2);

    // Nothing has told the first tab, so it plays on until it has something to write.
    while first.status() == Status::Playing {
        first.wait(1);
    }
    assert_eq!(
        (first.status(), first.code(), first.games_played()),
        (Status::Paused, second.code(), 0)
    );
    finish(&mut first);
    second.apply(PageIntent::Refresh);
    second.assert_notice("ended, in another tab");
    assert_eq!((second.status(), second.games_played()), (Status::Ready, 1));
}

#[test]
fn a_duplicated_tab_is_just_another_tab() {
    let mut first = left_at(2);
    let mut twin = first.duplicate();
    finish(&mut first);
    twin.insist(GameIntent::Restart);
    assert_eq!(twin.games_played(), 1);
}

#[test]
fn two_unfinished_runs_with_the_same_rules_can_both_be_continued() {
    let mut first = Tab::open("");
    let mut second = first.open_another("");
    first.eat(6);
    second.eat(1);
    let mut tab = second.close_and_open("");
    assert_eq!(tab.unfinished_scores(), [2, 7]);
    for score in [7, 2] {
        tab.continue_at(score);
        assert_eq!(tab.score(), score);
        tab.crash();
    }
    assert_eq!((tab.games_played(), tab.unfinished_scores()), (2, vec![]));
}

#[test]
fn the_autopilot_finishing_in_one_tab_leaves_anothers_save() {
    let mut watcher = Tab::open("?size=5x5&autopilot=1");
    let mut player = watcher.open_another("?size=5x5");
    player.eat(2);
    watcher.wait(2_000);
    assert_eq!((watcher.status(), watcher.unfinished_scores()), (Status::Won, vec![3]));
}

#[test]
fn another_speed_leaves_the_run_listed_and_discarding_enters_it_once() {
    let mut tab = left_at(5);
    let (id, source) = (tab.run().id(), tab.source());
    tab.show(&[Screen::Menu]);
    tab.apply(PickIntent::Speed(Speed::Millis(200)));
    assert_eq!((tab.steps(), tab.unfinished_scores()), (0, vec![6]));

    (0..2).for_each(|_| tab.insist(NavigationIntent::Ask(Question::Discard(id, source))));
    assert_eq!((tab.unfinished_scores(), tab.games_played()), (vec![], 1));
    assert_eq!(tab.open_another("?mode=classic").best_scores(), [6]);
}

#[test]
fn a_reload_brings_back_the_game_that_was_on_screen() {
    let mut tab = left_at(1);
    tab.apply(PickIntent::WatchAutopilot);
    tab.wait(20);
    tab.apply(RunIntent::ToggleAutopilot);
    let taken_over = tab.code();
    let mut tab = tab.reload();
    assert_eq!(tab.code(), taken_over);

    tab.apply(RunIntent::ToggleAutopilot);
    tab.wait(5);
    let handed_over = tab.code();
    let mut tab = tab.reload();
    assert_eq!((tab.code(), tab.status()), (handed_over, Status::Paused));

    tab.apply(RunIntent::ToggleAutopilot);
    tab.insist(GameIntent::Restart);
    let tab = tab.reload();
    assert_eq!((tab.status(), tab.unfinished_scores()), (Status::Ready, vec![2]));
}

#[test]
fn a_run_that_was_finished_after_an_import_is_not_brought_back_by_another() {
    for is_practice in [false, true] {
        let mut home = Tab::open("");
        if is_practice {
            home.apply(RunIntent::ToggleHints);
        }
        home.eat(3);
        let (file, mut away) = (home.export(), Tab::open(""));
        away.import(&file);
        finish(&mut away);
        finish(&mut home);
        for tab in [&mut away, &mut home] {
            tab.import(&file);
            assert_eq!(
                (tab.unfinished_scores(), tab.games_played()),
                (vec![], u64::from(!is_practice))
            );
        }
    }
}

#[test]
fn a_run_finished_in_two_browsers_counts_once_as_the_one_that_got_further() {
    let mut home = left_at(2);
    let mut away = Tab::open("");
    away.import(&home.export());
    finish(&mut home);
    away.apply(GameIntent::Proceed);
    let further = away.play_a_game(5);

    home.import(&away.export());
    away.import(&home.export());
    for tab in [home, away] {
        assert_eq!((tab.best_scores(), tab.games_played()), (vec![further], 1));
    }
}

#[test]
fn an_import_moves_an_unfinished_run_on_or_ends_it_but_never_takes_it_back() {
    let mut home = left_at(2);
    let (early, mut away) = (home.export(), Tab::open(""));
    away.import(&early);
    away.apply(GameIntent::Proceed);
    away.eat(2);
    home.import(&away.export());
    home.import(&early);
    assert_eq!(home.code(), away.code());

    finish(&mut away);
    home.import(&away.export());
    assert_eq!(
        (home.status(), home.unfinished_scores(), home.games_played()),
        (Status::Ready, vec![], 1)
    );
}

#[test]
fn clearing_the_sites_data_does_not_end_the_run() {
    let mut tab = left_at(2);
    tab.storage.contents().entries.clear();
    tab.apply(PageIntent::Refresh);
    tab.apply(GameIntent::Proceed);
    tab.eat(1);
    assert_eq!(tab.unfinished_scores(), [4]);
}

#[test]
fn an_import_keeps_a_copy_that_has_scored_more_than_the_one_that_was_finished() {
    let mut home = Tab::open("?twists=wrap&seed=1");
    home.eat(1);
    let mut away = Tab::open("?twists=wrap&seed=1");
    away.import(&home.export());
    home.apply(GameIntent::Proceed);
    home.eat(5);
    away.apply(GameIntent::Proceed);
    away.wait(home.steps());
    assert!(away.steps() > home.steps() && away.score() < home.score());
    away.insist(GameIntent::Restart);

    home.import(&away.export());
    assert_eq!(home.unfinished_scores(), [7]);
    home.insist(GameIntent::Restart);
    assert_eq!((home.best_scores(), home.games_played()), (vec![7], 1));
}
