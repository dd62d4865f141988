//! Watching replays.

use engine::replay::with_checksum;

use super::*;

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
        assert_eq!((tab.status(), tab.view()), (Status::Playing, friend.view()));
        tab.wait(friend.steps());
        assert_eq!((tab.game().board(), tab.score()), (friend.game().board(), friend.score()));
        assert_eq!((tab.status(), tab.tick_millis()), (Status::Over, None));
        assert!(tab.open_dialog() != Some(OpenDialog::Result));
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
    tab.apply(GameIntent::TogglePause);
    tab.wait(3);
    tab.press(&[Right, Right, Left]);
    assert_eq!((tab.status(), tab.steps()), (Status::Paused, 4));
    tab.apply(GameIntent::Seek(u32::MAX));
    assert_eq!((tab.status(), tab.steps()), (Status::Over, friend.steps()));
    tab.apply(GameIntent::Proceed);
    assert_eq!((tab.status(), tab.steps()), (Status::Playing, 0));
}

#[test]
fn watching_changes_nothing_of_the_viewers() {
    for friends_rules in ["", "?mode=chase"] {
        let mut tab = Tab::open("");
        tab.eat(1);
        tab.apply(PageIntent::Suspend);
        let (stored, code) = (tab.stored(), tab.code());

        let mut tab = tab.close_and_open(&link_from(&friend(friends_rules))).reload();
        for intent in [
            DeviceIntent::Run(RunIntent::ToggleHints),
            DeviceIntent::Run(RunIntent::Rewind),
            DeviceIntent::Game(GameIntent::Restart),
            DeviceIntent::Game(GameIntent::Faster),
        ] {
            tab.apply(intent);
            tab.wait(1_000);
        }
        assert!(!tab.is_new_record());
        tab.apply(NavigationIntent::CloseReplay);
        assert_eq!((tab.stored(), tab.code()), (stored, code));
    }
}

#[test]
fn a_cut_link_is_refused_and_the_game_stays_playable() {
    let link = link_from(&friend(""));
    let mut tab = Tab::open(&link[..link.len() - 1]);
    tab.assert_notice("cut short or altered");
    tab.go(&[Up]);
    assert_eq!((tab.steps(), tab.address()), (1, "?mode=classic"));
}

#[test]
fn a_code_from_a_newer_version_stays_in_the_address_for_the_reload() {
    let link = format!("#replay={}", with_checksum("Cnewer".into()));
    for tab in [Tab::open(&link), Tab::open(&link).reload()] {
        tab.assert_notice("newer version");
        assert!(tab.address().ends_with(&link));
    }
}
