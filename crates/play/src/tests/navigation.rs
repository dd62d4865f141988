//! Back, Forward and reload.

use Screen::{Board, Custom, Menu, Records, Settings};
use engine::{Maze, Mode, Twist};

use super::replays::{friend, link_from};
use super::*;

#[test]
fn back_forward_and_reload_work_on_every_screen() {
    for screen in [Screen::Twists, Custom, Records, Settings] {
        let mut tab = Tab::open("");
        tab.eat(1);
        let code = tab.code();
        tab.show(&[Menu, screen]);
        for (delta, expected) in [(0, screen), (-1, Menu), (-1, Board), (1, Menu), (1, screen)] {
            assert!(tab.traverse(delta));
            assert_eq!(tab.screen(), expected);
            tab = tab.reload();
            assert_eq!((tab.screen(), tab.code()), (expected, code.clone()));
        }
    }
}

#[test]
fn help_is_a_place_too() {
    let mut tab = Tab::open("");
    tab.apply(NavigationIntent::ToggleHelp);
    let mut tab = tab.reload();
    assert_eq!(tab.open_dialog(), Some(OpenDialog::Help));
    tab.traverse(-1);
    assert_eq!(tab.open_dialog(), None);
    tab.traverse(1);
    assert_eq!(tab.open_dialog(), Some(OpenDialog::Help));
}

#[test]
fn the_games_own_back_goes_back_in_the_history() {
    let mut tab = Tab::open("");
    tab.show(&[Menu, Settings]);
    tab.apply(NavigationIntent::Back);
    tab.apply(NavigationIntent::Back);
    assert!(!tab.traverse(-1));
    tab.traverse(1);
    assert_eq!(tab.screen(), Menu);
}

#[test]
fn the_history_does_not_pile_up() {
    let mut tab = Tab::open("");
    for query in ["mode=chase", "mode=arcade"].repeat(10) {
        tab.show(&[Menu, Settings, Menu]);
        tab.choose(query);
        tab.play_a_game(0);
    }
    assert_eq!(tab.history_length(), 3);
}

#[test]
fn back_from_a_game_pauses_it_and_leads_to_where_it_was_chosen() {
    let mut tab = Tab::open("");
    tab.show(&[Menu, Custom]);
    tab.choose("mode=chase&apples=2");
    tab.go(&[Up]);
    for screen in [Custom, Menu, Board] {
        tab.traverse(-1);
        assert_eq!((tab.screen(), tab.status()), (screen, Status::Paused));
        assert_eq!(tab.address(), "?mode=chase&apples=2");
    }
}

#[test]
fn a_custom_draft_survives_back_and_a_reload_even_when_it_cannot_be_played() {
    let mut draft = Mode::Feast.setup();
    (draft.maze, draft.twists) = (Maze::Box, draft.twists.with(Twist::named("wrap").unwrap()));
    let mut tab = Tab::open("");
    tab.show(&[Menu, Custom]);
    tab.apply(DraftIntent::Custom(draft));
    tab.traverse(-1);
    tab.traverse(1);
    let tab = tab.reload();
    assert_eq!((tab.screen(), tab.parts.drafts.custom()), (Custom, Some(draft)));
}

#[test]
fn a_replay_closes_to_where_it_was_opened() {
    let closes: [fn(&mut Tab); 2] =
        [|tab| _ = tab.apply(NavigationIntent::CloseReplay), |tab| _ = tab.traverse(-1)];
    for close in closes {
        let mut tab = Tab::open("?mode=chase");
        tab.show(&[Menu, Records]);
        tab.apply(NavigationIntent::WatchReplay(friend("?mode=arena").code().into()));
        let mut tab = tab.reload();
        assert_eq!((tab.viewing().is_some(), tab.view()), (true, View::Perspective));
        close(&mut tab);
        assert_eq!((tab.screen(), tab.address()), (Records, "?mode=chase"));
        tab.traverse(1);
        assert!(tab.viewing().is_some());
    }
}

#[test]
fn back_from_a_pasted_link_returns_to_the_run() {
    let mut tab = Tab::open("?seed=5");
    tab.eat(2);
    let code = tab.code();
    tab.paste(&link_from(&friend("")));
    tab.wait(3);
    tab.traverse(-1);
    assert_eq!((tab.code(), tab.status()), (code, Status::Paused));
}

#[test]
fn a_state_that_cannot_be_read_leaves_the_address_to_go_by() {
    for state in
        ["", "version 2\nplace menu\nrules mode=chase", "version 1\nplace notyet\nrules mode=chase"]
    {
        let mut tab = Tab::open("");
        tab.apply(PageIntent::Open { address: "?mode=arcade".into(), state: Some(state.into()) });
        assert_eq!((tab.screen(), tab.address()), (Board, "?mode=arcade"));
    }
}
