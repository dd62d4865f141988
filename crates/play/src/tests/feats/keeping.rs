//! What has been earned stays earned.

use art::wardrobe::Category;

use super::*;
use crate::fuzzing;
use crate::tests::golden::storage_of;

const FEATS_STORED: &str = include_str!("../../../../../tests/fixtures/storage-feats.txt");
const OLD_WARDROBE: &str = include_str!("../../../../../tests/fixtures/storage-wardrobe.txt");
const OLD_RECORDS: &str = include_str!("../../../../../tests/fixtures/storage-2.txt");
const KEY: &str = "dragon-snake:feats";

fn owned(tab: &Tab) -> String {
    let prizes = FEATS.iter().map(|feat| feat.prize);
    Vec::from_iter(prizes.filter(|prize| tab.parts.profile.owns(prize))).join(" ")
}

#[test]
fn stored_feats_read_and_export_as_they_always_did() {
    let mut tab = Tab::open_with(&storage_of(FEATS_STORED), "");
    assert_eq!(
        owned(&tab),
        "strawberry frost storm neon cinder pear castle pumpkin blossom grapes dunes shadow marsh ink"
    );
    assert_eq!((tab.new_prizes().len(), tab.best(Measure::Locks)), (12, 7));
    let file = tab.export();
    assert!(file.contains(&tab.stored()[KEY]), "{file}");
    fuzzing::backup(&file);
    FEATS_STORED.lines().for_each(fuzzing::stored);
}

#[test]
fn a_wardrobe_from_before_the_feats_opens_whole_and_nothing_in_it_is_new() {
    let mut old = Tab::open_with(&storage_of(OLD_WARDROBE), SMALL);
    assert_eq!(old.notices(), "");
    let mut restored = Tab::open(SMALL);
    restored.import(&old.export());
    for mut tab in [old, restored] {
        tab.eat(9);
        tab.crash();
        assert_eq!(tab.prizes(), [""; 0]);
        tab.show(&[Screen::Wardrobe]);
        let picks = &tab.parts.profile.wardrobe().picks;
        assert_eq!(Category::ALL.map(|category| picks.of(category)), ["moss", "melon", "glacier"]);
        assert_eq!(
            owned(&tab),
            "strawberry frost storm melon glacier orange moss knight pear castle blossom grapes dunes"
        );
        assert_eq!(tab.new_prizes(), [""; 0]);
        // Its score may have come from a game that cannot be lost.
        let bests = [Measure::Score, Measure::Streak, Measure::Stars].map(|it| tab.best(it));
        assert_eq!(bests, [10, 4, 20]);
    }
}

#[test]
fn records_from_before_the_feats_unlock_what_they_did_whatever_comes_first() {
    let first_acts: [fn(&mut Tab); 2] =
        [|tab| tab.show(&[Screen::Menu]), |tab| _ = tab.play_a_game(1)];
    for act in first_acts {
        let mut tab = Tab::open_with(&storage_of(OLD_RECORDS), SMALL);
        act(&mut tab);
        let mut tab = tab.reload();
        tab.show(&[Screen::Feats]);
        assert_eq!(owned(&tab), "strawberry frost storm orange dunes");
        assert_eq!(tab.best(Measure::Score), 26);
    }
}

#[test]
fn records_and_their_replays_prove_feats_that_were_never_stored() {
    let mut tab = Tab::open("?mode=chase&twists=keys&speed=manual&seed=1");
    tab.play_a_game(10);
    tab.storage.contents().entries.remove(KEY);
    let mut tab = tab.open_another("");
    tab.show(&[Screen::Menu]);
    assert_eq!(tab.new_prizes(), ["orange", "knight"]);
}

#[test]
fn a_prize_outlasts_the_record_that_earned_it() {
    let mut tab = Tab::open(SMALL);
    tab.play_a_game(4);
    let (id, key) = (tab.own_records().best_runs()[0].id, tab.source().into());
    tab.insist(NavigationIntent::Ask(Question::Remove(id, key)));
    let mut tab = tab.reload();
    tab.show(&[Screen::Wardrobe]);
    assert_eq!((tab.top_score(), tab.has_done("strawberry")), (0, true));
}

fn play_apart(one: &mut Tab, other: &mut Tab) {
    one.play_a_game(4);
    one.apply(ProfileIntent::SeePrizes);
    other.choose("mode=chase&speed=manual&seed=1");
    other.play_a_game(10);
}

#[test]
fn two_tabs_add_to_each_other() {
    let mut one = Tab::open(SMALL);
    let mut other = one.open_another("");
    play_apart(&mut one, &mut other);
    one.play_a_game(1);
    assert_eq!(one.reload().new_prizes(), ["frost", "orange"]);
}

#[test]
fn backups_merge_to_the_same_in_both_directions() {
    let (mut home, mut away) = (Tab::open(SMALL), Tab::open(""));
    play_apart(&mut home, &mut away);
    let (from_home, from_away) = (home.export(), away.export());
    for _ in 0..2 {
        home.import(&from_away);
        away.import(&from_home);
        assert_eq!(home.stored()[KEY], away.stored()[KEY]);
        assert_eq!(home.new_prizes(), ["frost", "orange"]);
    }
}

#[test]
fn feats_that_cannot_be_read_are_left_alone_and_play_goes_on_beside_them() {
    for text in [r#"{"version":2}"#, r#"{"version":1,"bests":{"score":-1},"seen":[]}"#] {
        let storage = storage_of(&format!("feats {text}"));
        let mut tab = Tab::open_with(&storage, SMALL);
        assert_ne!(tab.notices(), "");
        tab.play_a_game(4);
        assert_eq!(tab.stored()[KEY], text);
        assert!(tab.reload().has_done("strawberry"));
    }
}

#[test]
fn a_prize_that_found_no_room_is_stored_once_there_is_some() {
    let mut tab = Tab::open(SMALL);
    tab.storage.contents().quota = Some(0);
    tab.play_a_game(4);
    assert!(tab.has_done("strawberry") && !tab.stored().contains_key(KEY));
    tab.storage.contents().quota = None;
    tab.play_a_game(1);
    assert!(tab.reload().has_done("strawberry"));
}
