//! Watching replays.

use super::*;
use crate::replay::sealed;

/// The tab of a friend whose game has just ended.
pub fn friend(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.eat(4);
    tab.crash();
    tab
}

pub fn link_from(friend: &Tab) -> String {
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
        assert!(tab.cover() != Some(Cover::Result));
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
    tab.apply(Intent::Seek(u32::MAX));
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
        tab.apply(Intent::CloseReplay);
        assert_eq!((tab.stored(), tab.code()), (stored, code));
    }
}

#[test]
fn a_cut_link_is_refused_and_the_game_stays_playable() {
    let link = link_from(&friend(""));
    let mut tab = Tab::open(&link[..link.len() - 1]);
    tab.assert_told("cut short or altered");
    tab.go(&[Up]);
    assert_eq!((tab.steps(), tab.address()), (1, "?mode=classic"));
}

#[test]
fn a_code_from_a_newer_version_stays_in_the_address_for_the_reload() {
    let link = format!("#replay={}", sealed("Cnewer".into()));
    for tab in [Tab::open(&link), Tab::open(&link).reload()] {
        tab.assert_told("newer version");
        assert!(tab.address().ends_with(&link));
    }
}
