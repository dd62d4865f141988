//! The slower speed of a level, for a player who keeps failing it.

use super::golden::storage_of;
use super::quest::{moves_of, won};
use super::*;
use crate::fuzzing;

const STORED: &str = include_str!("../../../../tests/fixtures/storage-slow-level.txt");
const STORED_BEFORE: &str = include_str!("../../../../tests/fixtures/storage-levels.txt");

impl Tab {
    fn fail(&mut self, times: u32) {
        for _ in 0..times {
            self.apply(GameIntent::Restart);
            self.crash();
        }
    }

    fn is_offered_slow_speed(&self) -> bool {
        self.parts.profile.offers_slow_speed(self.run())
    }

    /// Starts or resumes the run, and gives the time of a step.
    fn pace(&mut self) -> Option<u32> {
        if self.status() == Status::Paused {
            self.apply(GameIntent::Proceed);
        }
        self.press(&[self.heading()]);
        self.tick_millis()
    }
}

fn slowed(number: usize) -> Tab {
    let mut tab = Tab::open(&format!("?quest={number}"));
    tab.fail(3);
    tab.apply(RunIntent::ToggleSlow);
    assert_eq!((tab.status(), tab.run().is_slow()), (Status::Ready, true));
    tab
}

fn full_pace() -> u32 {
    Tab::open("?quest=2").pace().unwrap()
}

#[test]
fn the_third_failure_brings_the_offer_but_never_in_a_puzzle_or_a_race() {
    let mut tab = Tab::open("?quest=2");
    tab.fail(2);
    tab.apply(RunIntent::ToggleSlow);
    assert!(!tab.is_offered_slow_speed() && !tab.run().is_slow());
    tab.fail(1);
    assert!(tab.is_offered_slow_speed());
    assert!(!tab.open_another("?quest=3").is_offered_slow_speed());

    let mut puzzle = Tab::open("?quest=17");
    puzzle.fail(3);
    assert!(!puzzle.is_offered_slow_speed());

    let mut racer = slowed(2);
    racer.race(&won(2).code());
    assert!(!racer.is_offered_slow_speed());
    assert_eq!(racer.pace(), Some(full_pace()));
}

#[test]
fn a_slow_win_earns_one_star_sets_no_record_and_leads_on_at_full_speed() {
    for number in [2, 8] {
        let mut tab = slowed(number);
        let records = tab.own_records();
        tab.follow(&moves_of(number));
        assert_eq!((tab.stars(number), tab.run().is_fair_win()), (Some(1), false));
        assert_eq!((tab.own_records(), tab.unfinished_scores()), (records, vec![]));
        tab.apply(GameIntent::Proceed);
        assert_eq!((tab.source(), tab.run().is_slow()), (Source::Quest(number + 1), false));
    }
}

#[test]
fn full_speed_earns_the_other_stars_and_a_slow_win_takes_none_away() {
    let mut tab = slowed(2);
    tab.apply(RunIntent::ToggleSlow);
    tab.follow(&moves_of(2));
    assert_eq!(tab.stars(2), Some(3));
    tab.apply(RunIntent::ToggleSlow);
    tab.follow(&moves_of(2));
    assert_eq!((tab.run().stars(), tab.stars(2)), (Some(1), Some(3)));
}

#[test]
fn the_slower_speed_outlasts_a_reload_a_new_try_and_a_rewind() {
    let slow = Some(full_pace() * 8 / 5);
    let mut tab = slowed(2).reload();
    assert_eq!(tab.pace(), slow);
    tab.wait(2);
    let mut tab = tab.reload();
    assert_eq!((tab.steps(), tab.pace()), (2, slow));
    tab.crash();
    tab.apply(GameIntent::Proceed);
    assert_eq!((tab.steps(), tab.pace()), (0, slow));
    tab.crash();
    tab.apply(RunIntent::Rewind);
    assert!(tab.run().is_slow() && tab.replay().is_practice);
}

#[test]
fn a_run_that_began_slowly_stays_slow_whatever_another_tab_chooses() {
    let (mut first, moves) = (slowed(2), moves_of(2));
    let mut second = first.open_another("?quest=2");
    first.follow(&moves[..9]);
    first.apply(RunIntent::ToggleSlow);
    assert_eq!(first.steps(), 9, "a run under way is not replaced");
    second.apply(RunIntent::ToggleSlow);
    let mut first = first.reload();
    first.apply(GameIntent::Proceed);
    first.follow(&moves[9..]);
    assert_eq!(first.stars(2), Some(1));
}

#[test]
fn help_asks_first_and_costs_the_one_star() {
    let (mut tab, moves) = (slowed(2), moves_of(2));
    tab.follow(&moves[..3]);
    tab.apply(RunIntent::ToggleHints);
    assert_eq!(tab.open_dialog(), Some(OpenDialog::Question(Question::Run(RunChange::Hints))));

    let mut tab = slowed(2);
    tab.apply(RunIntent::ToggleHints);
    tab.follow(&moves);
    assert_eq!((tab.status(), tab.stars(2)), (Status::Won, None));
}

#[test]
fn a_backup_carries_the_choice_and_an_old_one_does_not_undo_a_later_one() {
    let mut home = slowed(2);
    let (backup, mut away) = (home.export(), won(1));
    away.import(&backup);
    assert!(away.open_another("?quest=2").run().is_slow());
    assert_eq!(away.stars(1), Some(3));
    home.apply(RunIntent::ToggleSlow);
    home.import(&backup);
    assert!(!home.reload().run().is_slow());
}

#[test]
fn a_stored_slow_run_reads_as_it_always_did() {
    let mut tab = Tab::open_with(&storage_of(STORED), "");
    assert_eq!((tab.address(), tab.steps(), tab.notices().as_str()), ("?quest=2", 3, ""));
    assert_eq!((tab.pace(), tab.stars(1)), (Some(full_pace() * 8 / 5), Some(2)));
    tab.crash();
    tab.apply(GameIntent::Restart);
    assert!(tab.run().is_slow());
    fuzzing::backup(&tab.export());
}

#[test]
fn progress_from_before_the_slower_speed_opens_whole_and_is_written_the_same() {
    let mut tab = Tab::open_with(&storage_of(STORED_BEFORE), "");
    let before = tab.stored()["dragon-snake:quest"].clone();
    assert_eq!([1, 2, 3, 6].map(|number| tab.stars(number)), [Some(2), Some(0), None, Some(3)]);
    tab.apply(ProfileIntent::SkipLevel(2));
    assert_eq!((&tab.stored()["dragon-snake:quest"], tab.run().is_slow()), (&before, false));
}
