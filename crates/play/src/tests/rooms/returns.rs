//! Going away from a room's match, and coming back.

use super::*;

#[test]
fn a_menu_or_a_hidden_tab_hands_the_snake_to_a_rival_while_the_other_plays_on() {
    for (away, is_hidden) in [(0, true), (0, false), (1, true), (1, false)] {
        let mut network = Network::playing(&["Ann", "Bo"]);
        let set_away = |network: &mut Network, is_away| match is_hidden {
            true => network.ask(away, SetHidden(is_away)),
            false if is_away => network.apply(away, NavigationIntent::Show(Screen::Menu)),
            false => network.apply(away, NavigationIntent::Back),
        };
        set_away(&mut network, true);
        network.until(|tabs| tabs[1 - away].session().has_stand_in(away));
        let steps = network.tabs[1 - away].steps();
        network.until(|tabs| tabs[1 - away].steps() > steps + 2);

        set_away(&mut network, false);
        network.until(|tabs| !tabs[1 - away].session().has_stand_in(away));
        let tab = &network.tabs[away];
        assert_eq!(
            (tab.status(), tab.game().board()),
            (Status::Playing, tab.session().predicted().board())
        );
    }
}

#[test]
fn a_reload_gets_the_seat_back_even_for_the_host() {
    for index in 0..2 {
        let mut network = Network::playing(&["Ann", "Bo"]);
        network.until(|tabs| tabs.iter().all(|tab| tab.session().confirmed().steps() >= 2));
        let id = network.tabs[index].run().id();
        network.reload(index);
        let tab = &network.tabs[index];
        assert_eq!(
            (tab.screen(), tab.room_seat(), tab.run().id()),
            (Screen::Board, Some(index), id)
        );
        assert!(tab.steps() >= 2);
    }
}

#[test]
fn an_unfinished_game_waits_for_the_match_to_be_stopped_or_left() {
    let endings: [fn(&mut Network); 4] = [
        |network| network.ask(0, Stop),
        |network| network.ask(0, Remove(network.tabs[1].room().me())),
        |network| network.apply(1, RoomIntent::Close),
        |network| {
            network.reload(1);
            network.ask(0, Stop);
        },
    ];
    for end in endings {
        let (mut network, mut tab) = (Network::of(&["Ann"]), Tab::open("?mode=feast"));
        tab.eat(2);
        let own = (tab.run().id(), tab.code());
        network.join(tab);
        network.start();
        end(&mut network);
        network.wait(1_000);
        let tab = &network.tabs[1];
        assert_eq!(((tab.run().id(), tab.code()), tab.status()), (own, Status::Paused));
        assert_eq!(tab.screen() == Screen::Online, tab.parts.room.room().is_some());
    }
}

#[test]
fn a_player_can_turn_to_another_game_and_come_back_to_the_match() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.apply(1, PickIntent::Mode(engine::Mode::Feast));
    network.tabs[1].eat(1);
    network.until(|tabs| tabs[0].room().lobby().unwrap().members()[1].presence == Presence::Away);
    assert!(!network.tabs[1].is_online());

    network.apply(1, RoomIntent::ShowMatch);
    let tab = &network.tabs[1];
    assert_eq!((tab.room_seat(), tab.unfinished_scores().len()), (Some(1), 1));
    assert_eq!(tab.game().board(), tab.session().predicted().board());
}

#[test]
fn a_match_that_ends_out_of_sight_is_silent_and_still_recorded() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.apply(1, NavigationIntent::Show(Screen::Menu));
    network.cues[1].clear();
    network.until(|tabs| tabs[1].games_played() == 1);
    assert_eq!((network.tabs[1].screen(), network.cues[1].len()), (Screen::Menu, 0));
    network.apply(1, NavigationIntent::Back);
    assert_eq!(network.tabs[1].open_dialog(), Some(OpenDialog::Result));
}

#[test]
fn a_reload_after_a_match_stays_in_the_lobby_and_counts_nothing_again() {
    for index in 0..2 {
        let mut network = Network::playing(&["Ann", "Bo"]);
        network.lose_match(0);
        network.wait(1_000);
        let tab = &mut network.tabs[index];
        let (id, source) = (tab.run().id(), tab.source());
        tab.parts.profile.remove_from_records(source.into(), id);
        network.reload(index);
        network.wait(1_000);

        let tab = &network.tabs[index];
        assert_eq!((tab.screen(), tab.open_dialog()), (Screen::Online, None));
        assert_eq!(tab.parts.profile.records(source).totals().games, 1);
        network.start();
    }
}

#[test]
fn a_new_tab_is_shown_the_last_result_and_counts_nothing_again() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.lose_match(0);
    network.come_back(1, crate::room::WayIn::Join);
    let tab = &network.tabs[1];
    assert_eq!((tab.open_dialog(), tab.games_played()), (Some(OpenDialog::Result), 1));
}
