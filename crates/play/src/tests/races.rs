//! Racing the ghost of a replay.

use super::replays::{friend, link_from};
use super::*;

fn racing(friend: &Tab) -> Tab {
    let mut tab = Tab::open(&link_from(friend));
    tab.race(&friend.code());
    tab
}

#[test]
fn the_ghost_keeps_step_on_the_same_apples_and_cannot_be_hit() {
    let friend = friend("?mode=feast&size=12x12");
    let mut tab = racing(&friend);
    assert_eq!((tab.status(), tab.viewing().is_none()), (Status::Ready, true));
    tab.eat(4);
    assert_eq!(tab.ghost().unwrap().board(), tab.game().board());
    tab.crash();
    assert_eq!(tab.code(), friend.code());
}

#[test]
fn a_ghost_that_has_crashed_stays_where_it_is() {
    let friend = friend("");
    let mut tab = racing(&friend);
    tab.eat(10);
    assert_eq!(tab.ghost().unwrap().board(), friend.game().board());
}

#[test]
fn the_ghost_follows_a_reload_a_rewind_and_play_again() {
    let mut tab = racing(&friend("?seed=1"));
    tab.go(&[Up; 3]);
    let mut tab = tab.reload();
    let ghost_steps = |tab: &Tab| tab.ghost().unwrap().steps();
    assert_eq!(ghost_steps(&tab), 3);
    tab.apply(GameIntent::Proceed);
    tab.crash();
    tab.apply(RunIntent::Rewind);
    assert_eq!((ghost_steps(&tab), tab.steps()), (10, 10));
    tab.insist(GameIntent::Restart);
    assert_eq!(ghost_steps(&tab), 0);
}

#[test]
fn a_race_counts_as_a_chosen_seed() {
    let mut tab = racing(&friend(""));
    let score = tab.play_a_game(2);
    assert_eq!(tab.open_another("?seed=9").top_score(), score);
    assert_eq!(tab.open_another("").top_score(), 0);
}

#[test]
fn an_unfinished_game_on_the_raced_seed_stays_to_be_continued() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(2);
    tab.race(&friend("?seed=1").code());
    assert_eq!(tab.steps(), 0);
    tab.play_a_game(0);
    assert_eq!(tab.unfinished_scores(), [3]);
}

#[test]
fn a_race_leaves_the_default_alone_and_the_players_own_game_comes_back() {
    let mut tab = Tab::open("?size=9x9&speed=slow");
    tab.eat(2);
    let own = tab.code();
    tab.paste(&link_from(&friend("?mode=arena")));
    tab.race(&friend("?mode=arena").code());
    tab.crash();
    assert_eq!(tab.open_another("").code(), own);
    tab.show(&[Screen::Menu, Screen::Board]);
    assert_eq!(tab.code(), own);
}

#[test]
fn losing_to_ones_own_best_is_no_record_and_the_best_stays_on_show() {
    let mut tab = Tab::open("");
    tab.eat(6);
    tab.crash();
    let best = tab.score();
    tab.race(&tab.code());
    assert_eq!(tab.top_score(), best);
    tab.eat(1);
    tab.crash();
    assert_eq!((tab.top_score(), tab.is_new_record()), (best, false));
    assert_eq!(tab.run().race_standing(), Some(format!("You lost {} to {best}", tab.score())));

    tab.show(&[Screen::Menu, Screen::Board]);
    assert_eq!((tab.source(), tab.top_score()), (Source::default(), best));
    assert!(tab.ghost().is_none());
}

#[test]
fn the_end_of_a_race_compares_final_scores() {
    let friend = friend("?seed=1");
    assert_eq!(friend.score(), 5);
    for (apples, words) in [(0, "You lost 1 to 5"), (4, "A draw, 5 to 5"), (7, "You won 8 to 5")] {
        let mut tab = racing(&friend);
        tab.eat(apples);
        tab.crash();
        assert_eq!(tab.run().race_standing().unwrap(), words);
    }
}

#[test]
fn a_race_on_a_daily_game_counts_for_that_daily() {
    for (date, streak) in [("2026-01-15", 1), ("2024-02-29", 0)] {
        let link = format!("?daily={date}");
        let mut friend = Tab::open(&link);
        friend.go(&[Right]);
        let mut tab = racing(&friend);
        tab.eat(1);
        tab.insist(GameIntent::Restart);
        assert_eq!((tab.address(), tab.streak()), (&*link, streak));
        assert_eq!(tab.open_another(&link).best_scores(), [2]);
    }
}

#[test]
fn the_ghost_survives_a_reload_before_the_first_step() {
    let tab = racing(&friend("?mode=arena")).reload();
    assert_eq!((tab.status(), tab.ghost().is_some()), (Status::Ready, true));
}

#[test]
fn beating_a_weak_ghost_is_no_record_below_ones_own_best() {
    let mut tab = Tab::open("");
    let best = tab.play_a_game(12);
    tab.race(&friend("").code());
    for _ in 0..2 {
        tab.eat(7);
        tab.crash();
        assert_eq!((tab.top_score(), tab.is_new_record()), (best, false));
        tab.apply(GameIntent::Restart);
    }
}

#[test]
fn a_race_that_has_not_begun_waits_through_the_menu_and_can_be_left_there() {
    let mut tab = Tab::open("");
    tab.choose("mode=classic&size=9x9");
    tab.race(&friend("").code());
    tab.show(&[Screen::Menu]);
    assert!(tab.ghost().is_some());
    tab.apply(PickIntent::LeaveRace);
    assert_eq!((tab.ghost().is_some(), tab.address()), (false, "?mode=classic&size=9x9"));
}

#[test]
fn a_race_and_a_plain_game_each_say_which_record_they_set() {
    let account = |tab: &Tab| {
        assert!(tab.is_new_record());
        (tab.run().record_headline(), tab.run().other_record(&tab.parts.profile))
    };
    let mut tab = Tab::open("?speed=manual&size=40x40");
    tab.eat(6);
    tab.crash();
    let first = tab.score();
    assert_eq!(account(&tab), ("New record!".into(), None));

    tab.race(&tab.code());
    tab.eat(12);
    tab.crash();
    let (raced, note) =
        (tab.score(), format!("Games with new apples have their own record: {first}."));
    assert_eq!(account(&tab), ("New race record!".into(), Some(note)));

    tab.show(&[Screen::Menu, Screen::Board]);
    tab.eat(8);
    tab.crash();
    let note = format!("Races and games with the same apples have their own record: {raced}.");
    assert_eq!(account(&tab), ("New record!".into(), Some(note)));
}

#[test]
fn a_friends_score_is_the_ghosts_and_not_the_players_top() {
    let friend = friend("?seed=1");
    let tab = racing(&friend);
    assert_eq!((tab.top_score(), tab.ghost_score()), (0, Some(friend.game().score())));
}
