//! Watching replays, and racing their ghosts.

use super::*;
use crate::replay::sealed;

/// The tab of a friend whose game has just ended.
fn friend(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.eat(4);
    tab.crash();
    tab
}

fn link_from(friend: &Tab) -> String {
    format!("#replay={}", friend.code())
}

#[test]
fn a_link_plays_the_game_back_to_its_end() {
    for address in ["?twists=twin,levels", "?speed=manual", "?mode=arena"] {
        let friend = friend(address);
        let mut tab = Tab::open(&link_from(&friend));
        assert_eq!((tab.phase(), tab.view()), (Phase::Playing, friend.view()));
        tab.wait(friend.steps());
        assert_eq!((tab.game().board(), tab.score()), (friend.game().board(), friend.score()));
        assert_eq!((tab.phase(), tab.tick_millis()), (Phase::Over, None));
        assert!(!tab.shows_ending());
    }
}

#[test]
fn a_code_survives_the_spaces_and_capitals_that_mail_adds() {
    let code = friend("").code();
    let tab = Tab::open(&format!("?utm=1#Replay={}%20{}%0A", &code[..9], &code[9..]));
    assert_eq!(tab.address(), format!("?mode=classic#replay={code}"));
}

#[test]
fn a_replay_can_be_paused_stepped_scrubbed_and_watched_again() {
    let friend = friend("");
    let mut tab = Tab::open(&link_from(&friend));
    tab.wait(3);
    tab.apply(Intent::TogglePause);
    tab.wait(3);
    tab.press(&[Right, Right, Left]);
    assert_eq!((tab.phase(), tab.steps()), (Phase::Paused, 4));
    tab.seek(u32::MAX);
    assert_eq!((tab.phase(), tab.steps()), (Phase::Over, friend.steps()));
    tab.apply(Intent::Proceed);
    assert_eq!((tab.phase(), tab.steps()), (Phase::Playing, 0));
}

#[test]
fn watching_changes_nothing_of_the_viewers() {
    for friends_rules in ["", "?mode=chase"] {
        let mut tab = Tab::open("");
        tab.eat(1);
        tab.apply(Intent::Suspend);
        let (stored, code) = (tab.stored(), tab.code());

        let mut tab = tab.close_and_open(&link_from(&friend(friends_rules))).reload();
        for intent in [Intent::ToggleHints, Intent::Rewind, Intent::Restart, Intent::Faster] {
            tab.apply(intent);
            tab.wait(1_000);
        }
        assert!(!tab.is_new_record());
        tab.close_replay();
        assert_eq!((tab.stored(), tab.code()), (stored, code));
    }
}

#[test]
fn a_cut_link_is_refused_and_the_game_stays_playable() {
    let link = link_from(&friend(""));
    let mut tab = Tab::open(&link[..link.len() - 1]);
    tab.assert_told("cut short or altered");
    tab.go(&[Up]);
    assert_eq!((tab.steps(), tab.address().as_str()), (1, "?mode=classic"));
}

#[test]
fn a_code_from_a_newer_version_stays_in_the_address_for_the_reload() {
    let link = format!("#replay={}", sealed("Cnewer".into()));
    let tab = Tab::open(&link);
    tab.assert_told("newer version");
    assert!(tab.address().ends_with(&link));
}

fn racing(friend: &Tab) -> Tab {
    let mut tab = Tab::open(&link_from(friend));
    tab.race(&friend.code());
    tab
}

#[test]
fn the_ghost_keeps_step_on_the_same_apples_and_cannot_be_hit() {
    let friend = friend("?mode=feast&size=12x12");
    let mut tab = racing(&friend);
    assert_eq!((tab.phase(), tab.viewing().is_none()), (Phase::Ready, true));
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
    tab.apply(Intent::Proceed);
    tab.crash();
    tab.apply(Intent::Rewind);
    assert_eq!(ghost_steps(&tab), 6);
    tab.apply(Intent::Restart);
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
fn an_unfinished_game_on_the_raced_seed_is_entered_before_it_makes_way() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(2);
    tab.race(&friend("?seed=1").code());
    assert_eq!((tab.steps(), tab.own_records().best_runs[0].score), (0, 3));
}
