//! The quest, from the map to the last star.

use art::wardrobe::Category;

use super::*;
use crate::profile::Totals;
use crate::quest::tests::solutions;

const FIRST_PUZZLE: usize = 17;

pub(super) fn moves_of(number: usize) -> Vec<Direction> {
    solutions()[number - 1].2.chars().filter_map(Direction::from_initial).collect()
}

impl Tab {
    /// Steers so that each of `moves` is the next step, through any countdown or wait.
    pub fn follow(&mut self, moves: &[Direction]) {
        for &way in moves {
            let steps = self.steps();
            self.press(&[way]);
            while self.steps() == steps {
                assert!(self.tick_millis().is_some(), "stuck at step {steps}");
                self.wait(1);
            }
        }
    }

    pub(super) fn stars(&self, number: usize) -> Option<u8> {
        self.parts.profile.progress().stars(number)
    }
}

pub(super) fn won(number: usize) -> Tab {
    let mut tab = Tab::open(&format!("?quest={number}"));
    tab.follow(&moves_of(number));
    tab
}

#[test]
fn every_level_can_be_won_by_key_and_leads_on_with_one_press() {
    let mut tab = Tab::open("?quest=1");
    for number in 1..=40 {
        assert_eq!((tab.address(), tab.status()), (&*format!("?quest={number}"), Status::Ready));
        tab.follow(&moves_of(number));
        assert_eq!((tab.status(), tab.stars(number)), (Status::Won, Some(3)), "level {number}");
        tab.apply(GameIntent::Proceed);
    }
    assert_eq!((tab.screen(), tab.parts.profile.progress().total_stars()), (Screen::Quest, 120));
    assert_eq!((tab.unfinished_scores(), tab.notices()), (vec![], String::new()));
    assert_eq!(tab.parts.profile.overview().against.map(|totals| totals.games), [0; 3]);
}

#[test]
fn a_bad_number_gets_a_message() {
    for number in ["0", "41", "-1", "one", "99999999999999999999999"] {
        let tab = Tab::open(&format!("?quest={number}"));
        tab.assert_notice(&format!("quest cannot be “{number}”. It accepts a level from 1 to 40"));
        assert_eq!(tab.source(), Source::default());
    }
    let tab = Tab::open("?quest=3&speed=slow");
    tab.assert_notice("has its own rules");
    assert_eq!(Some(tab.source()), Source::quest(3));
}

#[test]
fn failing_earns_nothing_and_restarts_with_one_press() {
    let mut tab = Tab::open("?quest=2");
    tab.crash();
    tab.apply(GameIntent::Proceed);
    assert_eq!((tab.status(), tab.address(), tab.stars(2)), (Status::Ready, "?quest=2", None));
}

#[test]
fn skipping_opens_the_next_level_and_never_costs_a_star() {
    let mut tab = won(1);
    let open = |tab: &Tab| {
        Vec::from_iter((1..=40).filter(|&number| tab.parts.profile.progress().is_open(number)))
    };
    assert_eq!(open(&tab), [1, 2]);
    tab.apply(PickIntent::SkipLevel(1));
    tab.apply(PickIntent::SkipLevel(2));
    assert_eq!((open(&tab), tab.address()), (vec![1, 2, 3], "?quest=3"));
    assert_eq!(
        (tab.stars(1), tab.stars(2), tab.parts.profile.progress().next_level()),
        (Some(3), Some(0), 3)
    );
}

#[test]
fn undo_takes_back_a_step_or_a_crash_and_is_not_practice() {
    for number in [FIRST_PUZZLE, 24] {
        let (mut tab, moves) = (Tab::open(&format!("?quest={number}")), moves_of(number));
        tab.follow(&moves[..4]);
        (0..5).for_each(|_| _ = tab.apply(RunIntent::Undo));
        assert_eq!((tab.steps(), tab.status()), (0, Status::Playing));
        tab.follow(&moves[..2]);
        tab.crash();
        while tab.steps() > 2 {
            tab.apply(RunIntent::Undo);
        }
        tab.follow(&moves[2..]);
        assert_eq!((tab.stars(number), tab.unfinished_scores()), (Some(3), vec![]));
    }
}

#[test]
fn only_a_puzzle_has_undo() {
    for address in ["?quest=1", "?speed=manual"] {
        let mut tab = Tab::open(address);
        tab.follow(&[Down, Down]);
        tab.apply(RunIntent::Undo);
        assert_eq!(tab.steps(), 2);
    }
}

#[test]
fn practice_earns_no_star_and_the_autopilot_promises_nothing() {
    let mut tab = Tab::open("?quest=1");
    tab.apply(RunIntent::ToggleHints);
    tab.follow(&moves_of(1));
    assert_eq!((tab.status(), tab.stars(1), tab.run().won_level()), (Status::Won, None, None));
    for number in 1..=40 {
        let mut tab = Tab::open(&format!("?quest={number}&autopilot=1"));
        tab.wait(3);
        assert!(tab.run().has_autopilot() && !tab.run().is_sure_win(), "level {number}");
    }
}

#[test]
fn a_level_resumes_after_a_reload_and_is_finished_in_one_tab_only() {
    let (mut first, moves) = (Tab::open("?quest=17"), moves_of(FIRST_PUZZLE));
    first.follow(&moves[..9]);
    let mut first = first.reload();
    assert_eq!((first.status(), first.steps()), (Status::Paused, 9));

    let mut second = first.open_another("");
    second.apply(GameIntent::Proceed);
    second.follow(&moves[9..]);
    first.apply(RunIntent::Undo);
    first.assert_notice("ended, in another tab");
    assert_eq!(
        (first.status(), first.stars(17), first.games_played()),
        (Status::Ready, Some(3), 1)
    );
}

#[test]
fn stars_earn_things_in_the_wardrobe() {
    let mut tab = won(1);
    tab.apply(ProfileIntent::Wear(Category::Foods, "pear"));
    assert_eq!(tab.parts.profile.wardrobe().picks.of(Category::Foods), "");
    tab.apply(GameIntent::Proceed);
    tab.follow(&moves_of(2));
    assert!(tab.earned_feats().iter().any(|feat| feat.prize == "pear"));
    tab.apply(ProfileIntent::Wear(Category::Foods, "pear"));
    assert_eq!(tab.reload().parts.profile.wardrobe().picks.of(Category::Foods), "pear");
}

#[test]
fn backups_merge_progress_without_loss() {
    let (mut home, mut away) = (won(1), won(2));
    home.apply(PickIntent::SkipLevel(2));
    let later = r#""stars":{"later/level":2,"#;
    let file = away.export().replace(r#""stars":{"#, later);
    away.import(&home.export());
    home.import(&file);
    for tab in [&home, &away] {
        assert_eq!((tab.stars(1), tab.stars(2)), (Some(3), Some(3)));
    }
    assert!(home.export().contains(later));
    home.import(&file.replace(r#"level":2"#, r#"level":4"#));
    home.assert_notice("“stars” is missing or wrong, in “quest”");
}

#[test]
fn a_shared_run_is_a_race_for_the_same_stars() {
    let mut tab = Tab::open(&format!("#replay={}", won(1).code()));
    assert_eq!(
        (tab.address(), tab.status(), tab.ghost().is_some()),
        ("?quest=1", Status::Ready, true)
    );
    tab.follow(&moves_of(1));
    assert_eq!(tab.stars(1), Some(3));
    assert_eq!(tab.run().race_standing().unwrap(), "A draw with the ghost");
}

/// Crashes after the first `steps` of the solution, and takes that back.
fn crash_and_undo(tab: &mut Tab, steps: u32) -> u32 {
    tab.crash();
    let furthest = tab.steps();
    while tab.steps() > steps {
        tab.apply(RunIntent::Undo);
    }
    furthest
}

#[test]
fn a_puzzle_is_one_game_however_often_a_crash_is_undone() {
    let (mut tab, moves) = (Tab::open("?quest=17"), moves_of(FIRST_PUZZLE));
    tab.follow(&moves[..9]);
    for _ in 0..3 {
        crash_and_undo(&mut tab, 9);
        tab = tab.reload();
        tab.apply(GameIntent::Proceed);
        assert_eq!((tab.games_played(), tab.own_records().recent_runs().len()), (1, 1));
    }
    tab.follow(&moves[9..]);
    let (records, straight) = (tab.own_records(), won(FIRST_PUZZLE).own_records());
    assert_eq!(records.totals(), straight.totals());
    assert_eq!(Vec::from_iter(records.recent_runs().iter().map(|run| &run.replay)), [&tab.code()]);
}

#[test]
fn a_puzzle_whose_crash_was_undone_is_one_game_when_discarded_or_imported_again() {
    let mut tab = Tab::open("?quest=17");
    tab.follow(&moves_of(FIRST_PUZZLE)[..9]);
    let steps = crash_and_undo(&mut tab, 9).into();
    let (backup, run) = (tab.export(), tab.run().id());
    tab.choose("mode=chase");
    tab.insist(NavigationIntent::Ask(Question::Discard(run, Source::Quest(FIRST_PUZZLE))));
    tab.import(&backup);
    let Totals { games, steps: counted, .. } = tab.parts.profile.overview().totals;
    assert_eq!((games, counted, tab.unfinished_scores()), (1, steps, vec![]));
}

#[test]
fn undo_takes_back_a_restart_even_a_double_one_with_moves_after_it() {
    for number in [18, 24] {
        let (mut tab, moves) = (Tab::open(&format!("?quest={number}")), moves_of(number));
        tab.follow(&moves[..11]);
        let before = tab.code();
        (0..2).for_each(|_| _ = tab.apply(GameIntent::Restart));
        assert_eq!((tab.steps(), tab.open_dialog()), (0, None));
        tab.follow(&moves[..2]);
        (0..3).for_each(|_| _ = tab.apply(RunIntent::Undo));
        assert_eq!((tab.code(), tab.unfinished_scores().len()), (before, 1));
        tab.follow(&moves[11..]);
        assert_eq!((tab.stars(number), tab.games_played()), (Some(3), 1));
        tab.apply(GameIntent::Restart);
        assert!(!tab.run().can_undo(), "a win stays won");
    }
}

#[test]
fn undo_after_a_crash_and_a_restart_comes_back_to_before_the_crash_without_hints() {
    let mut tab = Tab::open("?quest=18");
    tab.follow(&moves_of(18)[..5]);
    tab.crash();
    let steps = tab.steps();
    tab.apply(GameIntent::Restart);
    tab.apply(RunIntent::ToggleHints);
    tab.apply(RunIntent::Undo);
    assert_eq!((tab.steps(), tab.status()), (steps - 1, Status::Playing));
    assert!(!tab.run().shows_hints() && !tab.replay().is_practice);
}

#[test]
fn a_restart_far_into_a_timed_level_asks_even_with_no_apple_eaten() {
    let mut tab = Tab::open("?quest=1");
    let way = tab.heading();
    for _ in 0..5 {
        tab.follow(&[way, way.clockwise(), way.opposite(), way.anticlockwise()]);
    }
    tab.apply(GameIntent::Restart);
    assert_eq!(tab.game().apples_eaten(), 0);
    assert_eq!(tab.open_dialog(), Some(OpenDialog::Question(Question::Run(RunChange::Restart))));
}
