//! No single slip ends a run or turns it into practice.

use super::*;

const SLIPS: [(DeviceIntent, Question); 3] = [
    (DeviceIntent::Game(GameIntent::Restart), Question::Run(RunChange::Restart)),
    (DeviceIntent::Run(RunIntent::ToggleHints), Question::Run(RunChange::Hints)),
    (DeviceIntent::Run(RunIntent::ToggleAutopilot), Question::Run(RunChange::Autopilot)),
];

#[test]
fn a_slip_in_mid_run_only_pauses_and_asks() {
    for (slip, question) in SLIPS {
        let mut tab = Tab::open("?seed=1");
        tab.eat(2);
        let code = tab.code();
        tab.apply(slip.clone());
        assert_eq!(tab.open_dialog(), Some(OpenDialog::Question(question)));

        tab.go(&[Up, Left]);
        tab.apply(slip);
        tab.apply(NavigationIntent::Back);
        assert_eq!((tab.open_dialog(), tab.status(), tab.code()), (None, Status::Paused, code));
        tab.apply(GameIntent::Proceed);
        tab.eat(1);
        assert_eq!((tab.top_score(), tab.games_played()), (4, 0));
    }
}

#[test]
fn a_reload_or_the_browsers_back_is_a_no() {
    for (slip, _) in SLIPS {
        let mut tab = Tab::open("");
        tab.show(&[Screen::Menu, Screen::Board]);
        tab.eat(1);
        let code = tab.code();
        tab.apply(slip.clone());
        let mut tab = tab.reload();
        tab.apply(slip);
        tab.traverse(-1);
        tab.apply(NavigationIntent::Confirm);
        assert_eq!((tab.open_dialog(), tab.code(), tab.games_played()), (None, code, 0));
    }
}

#[test]
fn at_manual_speed_the_run_goes_on_after_either_answer() {
    for answer in [NavigationIntent::Back, NavigationIntent::Confirm] {
        let mut tab = Tab::open("?speed=manual&seed=1");
        tab.press(&[Up]);
        tab.apply(RunIntent::ToggleHints);
        tab.apply(answer);
        tab.press(&[Up]);
        assert_eq!(tab.steps(), 2);
    }
}

#[test]
fn nothing_is_asked_where_nothing_would_be_lost() {
    let mut tab = Tab::open("?seed=1");
    tab.go(&[Up]);
    tab.apply(GameIntent::Restart);
    assert_eq!((tab.open_dialog(), tab.steps()), (None, 0));

    tab.apply(RunIntent::ToggleHints);
    assert_eq!((tab.open_dialog(), tab.replay().is_practice), (None, true));
    tab.apply(RunIntent::ToggleHints);
    tab.eat(1);
    assert_eq!(tab.top_score(), 2, "hints that were put away before the start cost nothing");
}

#[test]
fn discarding_and_removing_ask_first() {
    let mut tab = Tab::open("");
    tab.play_a_game(2);
    tab.eat(1);
    tab.show(&[Screen::Menu]);
    let (unfinished, finished) = (tab.run().id(), tab.own_records().best_runs()[0].id);
    let stored = tab.stored();
    for slip in [
        NavigationIntent::Ask(Question::Discard(unfinished, tab.source())),
        NavigationIntent::Ask(Question::Remove(finished, tab.source().into())),
    ] {
        tab.apply(slip);
        assert!(matches!(tab.open_dialog(), Some(OpenDialog::Question(_))));
        tab.apply(NavigationIntent::Back);
        assert_eq!((tab.screen(), tab.stored()), (Screen::Menu, stored.clone()));
    }
}
