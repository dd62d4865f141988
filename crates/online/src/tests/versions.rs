//! A change to these bytes needs a new [`VERSION`].

use engine::Direction;

use super::{match_of, session};
use crate::message::{DecodeError, Message, VERSION};
use crate::peers::{Progress, Pulse, Stance};
use crate::rollback::{SeatTurn, Step, Turn, hash_of};
use crate::{DragonName, Emote, Failure, Lobby, Name, Profile, Ticket};

const BYTES: &str = include_str!("../../../../tests/fixtures/room-messages.txt");

/// Each message, with each value of the enums that travel.
fn messages() -> Vec<Message> {
    use Failure::*;
    let (ticket, network) = (Ticket::new([1; 32]), match_of(2));
    let profile =
        Profile { name: Name::new("Zoë").unwrap(), dragon: DragonName::new("jade").unwrap() };
    let mut lobby = Lobby::default();
    lobby.admit(ticket.member(), profile.clone(), |_| false).unwrap();
    (lobby.is_locked, lobby.matches, lobby.scored, lobby.revision) = (true, 3, 2, 9);

    // The times of the simulated match are no part of the format.
    let mut history = session(&network, 0).history();
    history.moves.truncate(1);
    history.next.due = 300;
    let hash = hash_of(&session(&network, 0).replay().start());
    let step = Step { moves: history.moves[0], hash, next: history.next };
    let progress = Some(Progress { matches: 3, is_over: false, steps: 7, revision: 9 });
    let stamp = postcard::from_bytes(&[5, 1, 6]).unwrap();
    let pulse = |stance| Message::Pulse(Pulse { stamp, stance, is_away: true, progress });
    let turn = |turn| Message::Turn(SeatTurn { match_tag: 5, round: 4, step: 300, seat: 2, turn });

    let mut messages = vec![
        Message::Hello { proof: ticket.prove(&"a".into(), &"b".into()), age: 8 },
        pulse(Stance::Seeks),
        pulse(Stance::Follows(ticket.member())),
        pulse(Stance::Hosts { serves_you: true }),
        Message::Leave,
        Message::Join { attempt: 2, profile: profile.clone() },
        Message::Profile(profile),
        Message::Rematch,
        Message::Welcome { attempt: 2, lobby: lobby.clone(), history: Some(history.into()) },
        Message::Lobby(lobby),
        Message::Step(step),
    ];
    messages.extend([Turn::Straight, Turn::ByRival].map(turn));
    messages.extend(Direction::ALL.map(Turn::Toward).map(turn));
    messages.extend(Emote::ALL.map(Message::Emote));
    messages.extend([Full, Locked, Removed, OpenedElsewhere, Dropped].map(Message::Refused));
    messages
}

#[test]
fn every_message_has_the_bytes_of_this_version() {
    let written = Vec::from_iter(messages().iter().map(|message| hex::encode(message.encode())));
    assert_eq!(written, Vec::from_iter(BYTES.lines().skip(1)));
}

#[test]
fn another_version_is_told_from_a_damaged_packet() {
    assert_eq!(Message::decode(&[VERSION + 1]), Err(DecodeError::OtherVersion(VERSION + 1)));
}
