//! What each person is told of the others.

use super::*;
use crate::room::{Problem, Remedy};

#[test]
fn the_others_hear_of_each_coming_and_going_and_a_reload_names_no_new_host() {
    let mut network = Network::of(&["Ann", "Bo", "Cy"]);
    for is_hidden in [true, false] {
        network.ask(2, SetHidden(is_hidden));
        network.wait(1_000);
    }
    network.reload(2);
    network.apply(2, RoomIntent::Close);
    network.wait(1_000);
    let of_cy = [
        "Cy has joined.",
        "Cy is away.",
        "Cy is back.",
        "Cy is not connected.",
        "Cy is back.",
        "Cy has left.",
    ];
    assert_eq!(network.news[0][0], "Bo has joined.");
    assert_eq!([&network.news[0][1..], &network.news[1][..]], [of_cy; 2]);
    assert!(network.news[2].is_empty());
}

#[test]
fn a_host_who_goes_to_the_lobby_is_marked_and_can_stop_the_match() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.apply(0, NavigationIntent::Show(Screen::Online));
    network.wait(1_000);
    assert_eq!(network.tabs[1].seat_names(), ["🤖 Ann", "You"]);
    assert_eq!(network.tabs[1].sign().unwrap(), "A rival steers for Ann.");

    network.ask(0, Stop);
    network.wait(1_000);
    assert_eq!(network.tabs[1].screen(), Screen::Online);
    assert!(network.news[1].contains(&"The match was stopped.".into()));
}

#[test]
fn both_sides_of_a_cut_see_a_sign_until_it_heals() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.is_cut = true;
    network.wait(3_000);
    let signs = Vec::from_iter(network.tabs.iter().filter_map(Tab::sign));
    assert_eq!(
        signs,
        ["No connection to Bo. A rival steers.", "No connection to Ann. A rival steers."]
    );
    assert_eq!(network.news[1].last().unwrap(), "You are the host now.");

    network.is_cut = false;
    network.until(|tabs| tabs.iter().all(|tab| tab.sign().is_none()));
    assert_eq!(network.tabs[0].seat_names(), ["You", "Bo"]);
}

#[test]
fn someone_with_no_name_keeps_their_number_in_any_seat() {
    let mut network = Network::of(&["Ann", "", ""]);
    network.ask(1, SetHidden(true));
    network.wait(1_000);
    network.start();
    assert_eq!(network.tabs[0].seat_names(), ["You", "Player 3"]);
}

#[test]
fn a_ninth_person_is_told_that_the_room_is_full() {
    let network = Network::of(&[""; 9]);
    let online::Status::Failed(failure) = network.tabs[8].room().status() else { panic!() };
    let problem = Problem::Room(failure);
    assert_eq!((&*problem.explain().0, problem.remedy()), ("This room is full", Remedy::TryAgain));
}
