//! A tab of the first release that is still open, and goes on writing version 1.

use super::*;

const RECORDS: &str = "dragon-snake:records:mode=classic";
const GAME: &str = "dragon-snake:game:mode=classic";

fn write(tab: &Tab, key: &str, value: String) {
    tab.storage.contents().entries.insert(key.into(), value);
}

fn records_of_one_game(score: u64, tally: u64) -> String {
    format!(
        r#"{{"version":1,"top":{score},"splits":[0,0,0],"on_the_day":false,
        "best":[{{"score":{score},"steps":9,"time":{tally},"splits":[0,0,0],"replay":""}}],
        "recent":[{{"time":{tally},"score":{score}}}],"own_tally":{tally},
        "tallies":[{{"id":{tally},"games":1,"wins":0,"apples":1,"steps":9}}]}}"#
    )
}

/// Saves the game of `player` as an older tab of `browser` would.
fn save(browser: &Tab, player: &Tab) {
    let value = format!(r#"{{"version":1,"replay":"{}","ghost":"","to_beat":0}}"#, player.code());
    write(browser, GAME, value);
}

#[test]
fn what_it_writes_under_a_spare_key_is_merged_in_once() {
    let mut tab = Tab::open("");
    write(&tab, RECORDS, records_of_one_game(40, 1));
    let own = tab.play_a_game(1);
    for (score, tally) in [(50, 2), (30, 3)] {
        write(&tab, &format!("{RECORDS}~"), records_of_one_game(score, tally));
        tab.apply(PageIntent::Refresh);
        assert_eq!(tab.top_score(), 50);
        tab.play_a_game(0);
        assert!(!tab.stored().contains_key(&format!("{RECORDS}~")));
    }
    assert_eq!((&tab.best_scores()[..4], tab.games_played()), (&[50, 40, 30, own][..], 6));
}

#[test]
fn its_unfinished_game_stays_its_own_until_it_is_resumed_here() {
    let (browser, mut old) = (Tab::open(""), Tab::open(""));
    old.eat(2);
    save(&browser, &old);
    let mut tab = browser.open_another("");
    old.eat(1);
    save(&browser, &old);
    tab.apply(PageIntent::Refresh);
    assert_eq!((tab.code(), tab.stored().len()), (old.code(), 1));

    write(&tab, RECORDS, records_of_one_game(4, 1));
    tab.storage.contents().entries.remove(GAME);
    tab.apply(GameIntent::Proceed);
    assert_eq!((tab.status(), tab.games_played()), (Status::Ready, 1));
}

#[test]
fn saving_its_stale_copy_again_neither_doubles_a_run_nor_brings_it_back() {
    let (browser, mut old) = (Tab::open(""), Tab::open(""));
    old.eat(2);
    save(&browser, &old);
    let mut tab = browser.open_another("");
    tab.apply(GameIntent::Proceed);
    tab.eat(2);
    save(&browser, &old);
    assert_eq!(tab.unfinished_scores(), [5]);

    tab.crash();
    save(&browser, &old);
    let tab = tab.close_and_open("");
    assert_eq!(
        (tab.status(), tab.parts.profile.unfinished(), tab.games_played()),
        (Status::Ready, vec![], 1)
    );
}
