use super::*;
use crate::play::{Cue, Splits};

#[test]
fn the_top_score_is_kept_for_each_set_of_rules_however_it_is_spelled() {
    let mut tab = Tab::open("?speed=fast&twists=big,levels");
    let score = tab.play_a_game(2);
    assert_eq!(tab.open_another("?TWISTS=levels,big&speed=100&view=3d").top_score(), score);
    assert_eq!(tab.open_another("?speed=101&twists=big,levels").top_score(), 0);
}

#[test]
fn chosen_seeds_share_records_apart_from_fresh_ones() {
    let mut tab = Tab::open("?seed=1");
    let score = tab.play_a_game(2);
    assert_eq!(tab.open_another("?seed=2").top_score(), score);
    assert_eq!(tab.open_another("?mode=classic").top_score(), 0);
}

#[test]
fn the_five_best_runs_are_kept_with_replays_that_give_their_scores() {
    let mut tab = Tab::open("");
    let mut scores = [3, 9, 1, 7, 5, 11, 0].map(|apples| tab.play_a_game(apples)).to_vec();
    let records = tab.own_records();
    assert!(records.recent.iter().rev().map(|(_, score)| score).eq(&scores));

    scores.sort_by(|a, b| b.cmp(a));
    assert!(records.best_runs.iter().map(|run| &run.score).eq(&scores[..5]));
    for run in records.best_runs {
        tab.watch_replay(&run.replay);
        assert_eq!(u64::from(tab.viewing().unwrap().playback.final_score()), run.score);
    }
}

#[test]
fn only_the_last_thirty_scores_are_charted_but_all_games_are_counted() {
    let mut tab = Tab::open("");
    (0..35).for_each(|_| _ = tab.play_a_game(0));
    assert_eq!((tab.own_records().recent.len(), tab.games_played()), (30, 35));
}

#[test]
fn totals_count_games_wins_apples_and_steps() {
    let mut tab = Tab::open("?size=5x5&speed=manual&seed=1");
    tab.eat(24);
    let steps = u64::from(tab.steps());
    tab.apply(Intent::Restart);
    tab.press(&[Up]);
    let apples = u64::from(tab.game().apples_eaten());
    tab.apply(Intent::Restart);
    assert_eq!(tab.own_records().totals().0, [2, 1, 24 + apples, steps + 1]);
}

#[test]
fn a_game_without_a_step_is_not_counted() {
    let mut tab = Tab::open("");
    tab.press(&[Up]);
    tab.apply(Intent::Restart);
    assert_eq!(tab.all_records(), []);
}

#[test]
fn a_record_is_new_only_above_the_old_one_and_is_cheered_once() {
    let mut tab = Tab::open("");
    let record = tab.play_a_game(3);
    tab.eat(record as u32 - 1);
    assert!(!tab.is_new_record());
    tab.eat(1);
    assert_eq!((tab.is_new_record(), tab.last_cue()), (true, Some(Cue::Record)));
    tab.eat(1);
    assert_eq!((tab.is_new_record(), tab.last_cue()), (true, Some(Cue::Eat)));
}

#[test]
fn crashing_with_the_starting_point_is_no_record() {
    let mut tab = Tab::open("?seed=1");
    tab.crash();
    assert_eq!((tab.score(), tab.is_new_record()), (1, false));
}

#[test]
fn splits_count_the_games_own_time_across_a_reload() {
    for (speed, per_step) in [("fast", 100), ("manual", 1)] {
        let mut tab = Tab::open(&format!("?speed={speed}&seed=1"));
        tab.eat(10);
        let mut tab = tab.reload();
        tab.apply(Intent::Proceed);
        tab.eat(15);
        let expected = Splits([u64::from(tab.steps()) * per_step, 0, 0]);
        tab.play_a_game(1);
        assert_eq!(tab.own_records().best_splits, expected);
    }
}

#[test]
fn the_best_splits_are_the_fastest_that_were_reached() {
    let mut best = Splits([5, 9, 0]);
    best.merge(Splits([7, 8, 20]));
    best.merge(Splits([4, 0, 0]));
    assert_eq!(best, Splits([4, 8, 20]));
}
