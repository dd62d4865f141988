//! The lobby, the score and taking turns.

use engine::Speed;

use super::{count, finish, id, match_of, room_of, session, settings};
use crate::testing::{Delay, Network};
use crate::{Emote, Event, Intent, Name, Profile};

#[test]
fn everyone_has_the_names_and_the_hosts_settings() {
    let mut network = room_of(3);
    let profile = Profile { name: Name::new("Ada").unwrap(), ..Profile::default() };
    network.act(1, Intent::SetProfile(profile));
    network.act(0, Intent::SetSettings(settings(200, 1)));
    network.run(1_000);
    for node in &network.nodes {
        let lobby = node.room.lobby().unwrap();
        let names = lobby.members().iter().map(|member| member.profile.name.as_str());
        assert_eq!(Vec::from_iter(names), ["0", "Ada", "2"]);
        assert_eq!(lobby.settings(), settings(200, 1));
    }
}

#[test]
fn a_guest_cannot_do_the_hosts_part() {
    let mut network = room_of(2);
    network.run(500);
    let (before, host) = (network.nodes[1].room.lobby().cloned(), id(&network, 0));
    let settings = Intent::SetSettings(settings(200, 1));
    for intent in [settings, Intent::SetLocked(true), Intent::Remove(host), Intent::Start] {
        network.act(1, intent);
    }
    network.run(1_000);
    for node in &network.nodes {
        assert!(node.room.lobby() == before.as_ref() && node.room.session().is_none());
    }
}

#[test]
fn one_person_needs_a_rival() {
    let mut network = room_of(1);
    network.act(0, Intent::Start);
    assert!(network.nodes[0].room.session().is_none());
    network.act(0, Intent::SetSettings(settings(130, 1)));
    network.act(0, Intent::Start);
    network.nodes[0].steers = false;
    assert!(network.run_until(200_000, |network| session(network, 0).is_over()));
    assert_eq!(network.nodes[0].room.lobby().unwrap().rival_wins(), 1);
}

#[test]
fn the_winner_scores_and_stays_and_watchers_get_the_losers_seats() {
    let mut network = match_of(6);
    let seats = |network: &Network| Vec::from_iter((0..6).map(|it| session(network, it).seat()));
    assert_eq!(seats(&network), [Some(0), Some(1), Some(2), Some(3), None, None]);
    finish(&mut network, 2);
    let lobby = network.nodes[5].room.lobby().unwrap();
    assert_eq!(lobby.member(id(&network, 2)).unwrap().wins, 1);

    network.act(0, Intent::Rematch);
    network.run(500);
    assert_eq!(seats(&network), [Some(3), None, Some(0), None, Some(1), Some(2)]);
}

#[test]
fn a_rematch_begins_without_a_host_who_watches_once_all_players_ask() {
    let mut network = match_of(8);
    finish(&mut network, 2);
    let seed = session(&network, 0).lineup().seed;
    for index in [2, 4, 5, 6] {
        assert_eq!(session(&network, 0).lineup().seed, seed);
        network.act(index, Intent::Rematch);
        network.run(200);
    }
    assert_ne!(session(&network, 0).lineup().seed, seed);
}

#[test]
fn a_stopped_match_does_not_count() {
    let mut network = match_of(2);
    network.act(0, Intent::Stop);
    network.run(1_000);
    let guest = &network.nodes[1];
    assert!(guest.events.contains(&Event::MatchStopped) && guest.room.can_start());
    assert!(guest.room.lobby().unwrap().members().iter().all(|member| member.wins == 0));
}

#[test]
fn emotes_reach_everyone_at_most_once_a_second() {
    let mut network = room_of(3);
    for _ in 0..15 {
        network.act(1, Intent::Emote(Emote::Wave));
        network.run(100);
    }
    let emoted = Event::Emoted(id(&network, 1), Emote::Wave);
    assert!((0..3).all(|index| count(&network, index, |event| *event == emoted) == 2));
}

#[test]
fn a_poor_connection_is_shown_with_a_speed_that_suits_it() {
    for (one_way, suggestion) in [(50, None), (190, Some(Speed::Millis(200)))] {
        let mut network = Network::with_people(2, Delay { one_way, jitter: 0 }, 1);
        network.run(5_000);
        let room = &network.nodes[0].room;
        let is_poor = room.has_poor_connection(id(&network, 1));
        assert_eq!((is_poor, room.suggested_speed()), (one_way > 50, suggestion));
    }
}

#[test]
fn a_number_stays_with_its_person_as_others_come_and_go() {
    let mut network = match_of(5);
    finish(&mut network, 2);
    network.act(1, Intent::Leave);
    network.run(500);
    network.act(0, Intent::Rematch);
    let players = &session(&network, 0).lineup().players;
    assert_eq!(Vec::from_iter(players.iter().map(|player| player.number)), [3, 5, 1, 4]);

    let newcomer = network.add();
    network.connect(newcomer);
    network.run(1_500);
    let lobby = network.nodes[0].room.lobby().unwrap();
    assert_eq!(lobby.member(id(&network, newcomer)).unwrap().number, 2);
}
