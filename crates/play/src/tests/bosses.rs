//! The quest's bosses, and the end of each world.

use super::quest::won;
use super::*;
use crate::quest::{CHAPTERS, Chapter, QuestLevel};

#[test]
fn each_rival_of_the_quest_is_a_boss_with_a_name_and_a_dragon_of_its_own() {
    let mut names = Vec::new();
    for number in QuestLevel::numbers() {
        let tab = Tab::open(&format!("?quest={number}"));
        let seats = tab.game().board().seats();
        assert_eq!(Chapter::bosses_of_level(number).len(), seats - 1, "level {number}");
        names.extend((1..seats).map(|seat| tab.names().of(seat)));
    }
    assert_eq!(names, ["Sunny", "Lance", "Pike", "Orun", "Murk", "Eldra"]);
    assert_eq!(CHAPTERS[1].boss_names(), "Lance and Pike");
    assert!(CHAPTERS.iter().all(|it| !it.taunt().is_empty() && !it.victory().is_empty()));
    assert_eq!(Tab::open("?mode=versus&skill=easy").names().of(1), "Pip");
}

#[test]
fn in_3d_each_name_stands_in_the_corner_where_its_snake_starts() {
    use crate::versus::Side::{BottomLeft, TopLeft, TopRight};

    let knights = Tab::open("?quest=16");
    assert_eq!([0, 1, 2].map(|seat| knights.corner_of(seat)), [TopLeft, TopRight, BottomLeft]);
}

#[test]
fn the_narration_and_the_commentary_name_the_boss_and_so_does_a_replay() {
    assert!(Tab::open("?quest=24").announcement().contains("Orun"));
    let mut tab = Tab::open("?quest=8");
    tab.crash();
    assert_eq!(tab.verdict().unwrap().headline, "Sunny wins!");
    let code = tab.code();
    tab.choose("mode=classic");
    tab.apply(NavigationIntent::WatchReplay(code.into()));
    assert!(tab.viewing().is_some());
    assert_eq!((tab.names().of(1), tab.source()), ("Sunny".into(), Source::Quest(8)));
}

#[test]
fn the_quest_is_finished_only_with_the_last_boss_beaten_and_no_level_left() {
    let mut tab = won(40);
    let is_finished = |tab: &Tab| tab.parts.profile.progress().is_finished();
    (2..40).for_each(|number| _ = tab.apply(ProfileIntent::SkipLevel(number)));
    assert!(!is_finished(&tab));
    tab.apply(ProfileIntent::SkipLevel(1));
    assert!(is_finished(&tab));

    let mut skipper = Tab::open("");
    QuestLevel::numbers().for_each(|number| _ = skipper.apply(ProfileIntent::SkipLevel(number)));
    assert!(!is_finished(&skipper));
}
