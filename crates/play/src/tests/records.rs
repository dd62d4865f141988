use super::*;
use crate::profile::Totals;
use crate::{Cue, Splits};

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
    assert!(records.recent_runs().iter().rev().map(|run| &run.score).eq(&scores));

    scores.sort_by(|a, b| b.cmp(a));
    assert!(records.best_runs().iter().map(|run| &run.score).eq(&scores[..5]));
    for run in records.best_runs() {
        tab.apply(NavigationIntent::WatchReplay(run.replay.as_str().into()));
        assert_eq!(u64::from(tab.viewing().unwrap().playback().final_score()), run.score);
    }
}

#[test]
fn only_the_last_thirty_scores_are_charted_but_all_games_are_counted() {
    let mut tab = Tab::open("");
    (0..35).for_each(|_| _ = tab.play_a_game(0));
    assert_eq!((tab.own_records().recent_runs().len(), tab.games_played()), (30, 35));
}

#[test]
fn totals_count_games_wins_apples_and_steps() {
    let mut tab = Tab::open("?size=5x5&speed=manual&seed=1");
    tab.eat(24);
    let steps = u64::from(tab.steps());
    tab.insist(GameIntent::Restart);
    tab.press(&[Up]);
    let apples = u64::from(tab.game().apples_eaten());
    tab.insist(GameIntent::Restart);
    assert_eq!(
        tab.own_records().totals(),
        Totals { games: 2, wins: 1, apples: 24 + apples, steps: steps + 1 }
    );
}

#[test]
fn a_game_without_a_step_is_not_counted() {
    let mut tab = Tab::open("");
    tab.press(&[Up]);
    tab.insist(GameIntent::Restart);
    assert_eq!(tab.parts.profile.overview().tables, []);
}

#[test]
fn a_record_is_new_only_above_the_old_one_and_is_cheered_once() {
    let mut tab = Tab::open("");
    let record = tab.play_a_game(3);
    tab.eat(record as u32 - 1);
    assert!(!tab.is_new_record());
    tab.eat(1);
    assert_eq!(
        (tab.is_new_record(), tab.moment().map(|moment| moment.cue)),
        (true, Some(Cue::Record))
    );
    tab.eat(1);
    assert_eq!(
        (tab.is_new_record(), tab.moment().map(|moment| moment.cue)),
        (true, Some(Cue::Eat))
    );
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
        tab.apply(GameIntent::Proceed);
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

#[test]
fn the_latest_run_keeps_its_replay_even_outside_the_best() {
    let mut tab = Tab::open("");
    (0..5).for_each(|_| _ = tab.play_a_game(9));
    (0..2).for_each(|_| _ = tab.play_a_game(0));
    let records = tab.own_records();
    let has_replay = records.recent_runs().iter().map(|run| !run.replay.is_empty());
    assert!(has_replay.eq([true, false, true, true, true, true, true]));
}

#[test]
fn tables_are_listed_by_when_they_were_last_played() {
    let mut tab = Tab::open("");
    for query in ["mode=feast", "mode=classic", "daily=2026-01-01", "mode=arcade", "mode=classic"] {
        tab.choose(query);
        tab.play_a_game(0);
    }
    let listed =
        tab.parts.profile.overview().tables.into_iter().map(|table| table.key.source().query());
    assert!(listed.eq(["mode=classic", "mode=arcade", "daily=2026-01-01", "mode=feast"]));
}

fn remove_best(tab: &mut Tab) {
    tab.insist(NavigationIntent::Ask(Question::Remove(
        tab.own_records().best_runs()[0].id,
        tab.source().into(),
    )));
}

#[test]
fn removing_a_run_gives_its_bests_to_the_next_and_leaves_the_totals() {
    let mut tab = Tab::open("");
    let (low, _) = (tab.play_a_game(2), tab.play_a_game(26));
    remove_best(&mut tab);
    assert_eq!((tab.top_score(), tab.best_scores(), tab.games_played()), (low, vec![low], 2));
    assert_eq!(tab.own_records().best_splits, Splits::default());

    tab.eat(low as u32);
    assert!(tab.is_new_record());
}

#[test]
fn a_table_goes_from_the_list_with_its_last_run_and_a_backup_brings_it_back() {
    let mut tab = Tab::open("");
    let score = tab.play_a_game(2);
    let file = tab.export();
    remove_best(&mut tab);
    assert_eq!(tab.parts.profile.overview().tables, []);
    tab.import(&file);
    assert_eq!((tab.best_scores(), tab.games_played()), (vec![score], 1));
}

#[test]
fn after_a_removal_an_unfinished_run_holds_the_top_score_and_can_set_a_record() {
    let mut tab = Tab::open("");
    tab.play_a_game(9);
    tab.eat(5);
    tab.choose("mode=feast");
    let best = tab.parts.profile.records(Source::default()).best_runs()[0].id;
    tab.insist(NavigationIntent::Ask(Question::Remove(best, Source::default().into())));
    tab.continue_at(6);
    assert_eq!((tab.top_score(), tab.is_new_record()), (6, true));
}

#[test]
fn a_stored_match_says_who_won_or_leads_and_by_what() {
    let score = |tab: &Tab| crate::profile::MatchScore::of_code(&tab.code()).unwrap();
    let mut tab = Tab::open("?mode=versus&players=2&seed=1");
    tab.follow(&[Up]);
    assert_eq!(score(&tab).standing(), "It is tied, 0 to 0.");
    while tab.verdict().is_none() {
        tab.go(&[Up]);
    }
    assert_eq!(score(&tab).standing(), "Player 2 leads 1 to 0.");
    assert_eq!(score(&tab).result(), "Stopped while Player 2 led 1 to 0.");
    while !tab.status().has_ended() {
        tab.go(&[Up]);
    }
    assert_eq!((&*score(&tab).rounds(), &*score(&tab).result()), ("3–0", "Player 2 won 3 to 0."));
    assert_eq!(tab.banner_of(Cue::Win), tab.verdict().unwrap().headline);
}
