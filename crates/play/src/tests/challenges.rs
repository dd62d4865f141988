//! Links that say who sent them, and the races that they lead to.

use engine::level::{Level, Sketch};
use engine::{Replay, Scenario};

use super::replays::{friend, link_from};
use super::*;

/// The link to the game that has just ended in `tab`, as Share makes it.
pub fn shared_by(tab: &Tab) -> String {
    tab.parts.profile.fragment_for(&tab.code(), tab.today())
}

pub fn named(mut tab: Tab, name: &str) -> Tab {
    tab.apply(NameIntent::Set(name.into()));
    tab
}

fn press_race(mut tab: Tab) -> Tab {
    let replay = tab.parts.navigation.replay().unwrap().clone();
    tab.apply(PickIntent::RaceShared(replay));
    tab
}

fn sender(tab: &Tab) -> Option<&str> {
    tab.parts.navigation.replay()?.by.as_ref().map(PlayerName::as_str)
}

fn own_name(tab: &Tab) -> Option<String> {
    tab.parts.profile.name().map(|name| name.as_str().into())
}

fn headline_after(tab: &mut Tab, apples: u32) -> String {
    tab.eat(apples);
    tab.crash();
    tab.run().race_headline().unwrap()
}

#[test]
fn a_name_reaches_the_friend_as_it_was_typed() {
    for name in ["Ann", "Zoë + Bo & co.", "<b>100%</b>", "#?=&by=x", "李 🐲", "_a_"] {
        let link = shared_by(&named(friend(""), name));
        let (_, encoded) = link.split_once("&by=").unwrap();
        assert!(encoded.chars().all(|it| it == '%' || it.is_ascii_alphanumeric()), "{link}");
        let tab = Tab::open(&link).reload();
        assert_eq!((sender(&tab), tab.notices().as_str()), (Some(name), ""));
        assert_eq!(tab.address(), format!("?mode=classic{link}"));
    }
}

#[test]
fn a_bad_name_never_costs_the_replay() {
    let link = link_from(&friend(""));
    for (by, name) in [
        ("", None),
        ("%00%0A%E2%80%AE", None),
        ("Ann%E2%80", Some("Ann")),
        ("100%", Some("100%")),
        ("Ann%0Aplace%20menu", Some("Ann place menu")),
        (&"x".repeat(100_000), Some("xxxxxxxxxxxxxxxxxxxx")),
    ] {
        let link = format!("{link}&by={by}");
        fuzzing::link(&link);
        let tab = Tab::open(&link).reload();
        assert_eq!((sender(&tab), tab.notices().as_str()), (name, ""));
        assert!(tab.viewing().is_some());
    }
}

#[test]
fn the_result_says_who_won() {
    let (nameless, ann) = (friend("?seed=1"), named(friend("?seed=1"), "Ann"));
    for (apples, to_ann, to_nameless) in [
        (0, "Ann wins", "Your friend wins"),
        (4, "A draw with Ann", "It's a draw"),
        (7, "You beat Ann!", "You beat your friend!"),
    ] {
        for (friend, headline) in [(&ann, to_ann), (&nameless, to_nameless)] {
            let mut tab = press_race(Tab::open(&shared_by(friend)));
            assert_eq!((tab.run().race_headline(), tab.run().can_be_sent_back()), (None, false));
            assert_eq!(headline_after(&mut tab, apples), headline);
            assert!(tab.run().can_be_sent_back());
        }
    }
}

#[test]
fn ones_own_ghost_is_nobody_to_send_it_back_to() {
    for (apples, headline) in [(0, "Your ghost wins"), (7, "You beat your ghost!")] {
        let ann = named(friend(""), "Ann");
        let mut tab = press_race(ann.open_another(&shared_by(&ann))).reload();
        assert_eq!(headline_after(&mut tab, apples), headline);
        assert!(!tab.run().can_be_sent_back());
    }
}

#[test]
fn a_friend_with_the_players_name_or_moves_is_still_a_friend() {
    let link = shared_by(&named(friend("?seed=1"), "Ann"));
    let namesake = named(Tab::open(""), "Ann");
    let twin = named(friend("?seed=1"), "Bo");
    for player in [namesake, twin] {
        assert_eq!(headline_after(&mut press_race(player.open_another(&link)), 0), "Ann wins");
    }
}

#[test]
fn the_name_stays_with_the_race() {
    let mut tab = press_race(Tab::open(&shared_by(&named(friend("?seed=1"), "Ann")))).reload();
    assert_eq!(tab.run().race_standing().unwrap(), "Tied with Ann");
    tab.go(&[Up; 3]);
    let mut tab = tab.reload();
    assert_eq!(tab.run().friend_name().unwrap(), "Ann");
    tab.traverse(-1);
    assert_eq!(sender(&tab), Some("Ann"));

    let mut elsewhere = Tab::open("");
    elsewhere.import(&tab.export());
    elsewhere.continue_at(1);
    assert_eq!(headline_after(&mut elsewhere, 0), "Ann wins");
    elsewhere.apply(RunIntent::Rewind);
    elsewhere.insist(GameIntent::Restart);
    assert_eq!(headline_after(&mut elsewhere, 7), "You beat Ann!");
}

#[test]
fn practice_is_not_sent_back() {
    let mut tab = press_race(Tab::open(&shared_by(&friend(""))));
    tab.apply(RunIntent::ToggleHints);
    assert_eq!(headline_after(&mut tab, 7), "You beat your friend!");
    assert!(!tab.run().can_be_sent_back());
}

#[test]
fn a_level_says_who_won_it_better() {
    let text = "Dragon Snake level 1\ngoal: eat 1\nspeed: manual\nA: person right 1\n\n\
        . . . . .\n. . . . .\nA . . @ .\n. . . . .\n. . . . .\n";
    let level = Level::new(Sketch::from_text(text).unwrap()).unwrap();
    let mut ann = Replay::of(Scenario::of_level(level).unwrap(), 0);
    let detour = [Up, Right, Right, Right, Down];
    detour.into_iter().for_each(|way| ann.push(way));
    let link = format!("#replay={}&by=Ann", ann.to_code().unwrap());
    for (ways, headline) in [
        (&[Right; 3][..], Some("You beat Ann!")),
        (&detour, Some("A draw with Ann")),
        (&[Up, Up, Right, Right, Right, Down, Down], Some("Ann stays ahead")),
        (&[Up; 3], None),
    ] {
        let mut tab = Tab::open(&link).reload();
        assert!(tab.address().ends_with(&link));
        tab.go(ways);
        assert!(tab.status().has_ended());
        assert_eq!(tab.run().race_headline().as_deref(), headline);
        assert_eq!(tab.run().can_be_sent_back(), headline.is_some());
    }
}

#[test]
fn the_player_is_asked_once_and_can_change_or_remove_the_name() {
    let mut tab = friend("");
    let mut other = tab.open_another("");
    assert!(!tab.parts.profile.has_been_asked_for_name());
    tab.apply(NameIntent::NoteAsked);
    assert!(other.parts.profile.has_been_asked_for_name());

    tab.apply(NameIntent::Set(" Ann ".into()));
    other.apply(NameIntent::NoteAsked);
    assert!(shared_by(&tab).ends_with("&by=Ann"));
    other.apply(NameIntent::Set(" ".into()));
    assert_eq!(shared_by(&tab), link_from(&tab));
    assert!(tab.parts.profile.has_been_asked_for_name());
}

#[test]
fn a_backup_gives_its_name_only_to_a_player_who_has_none() {
    let backup = named(Tab::open(""), "Ann").export();
    for (own, after) in [("", "Ann"), ("Bo", "Bo")] {
        let mut tab = named(Tab::open(""), own);
        tab.import(&backup);
        assert_eq!(own_name(&tab).as_deref(), Some(after));
    }
}
