//! Names and dragons, on their way to a room and back from it.

use art::wardrobe::{Category, SeatedDragons};
use online::{DragonName, Lobby, Name, Player, Presence, Session};
use words::t;

use crate::friends::PlayerName;
use crate::id::RunId;
use crate::profile::Profile;
use crate::run::{RoomSeats, Run};

/// What the others are told of the player.
pub fn profile_of(profile: &Profile) -> online::Profile {
    let name = profile.name().and_then(|name| Name::new(name.as_str()).ok());
    let dragon = DragonName::new(profile.wardrobe().picks.of(Category::Dragons));
    online::Profile { name: name.unwrap_or_default(), dragon: dragon.unwrap_or_default() }
}

/// What to call a person in a sentence. Someone who gave no name has their number in the room.
pub fn name_of(profile: &online::Profile, number: u8) -> String {
    match PlayerName::new(profile.name.as_str()) {
        Some(name) => name.in_sentence(),
        None => t!(seat_player, number = usize::from(number)),
    }
}

/// Someone who has left the room is as gone as one who has lost the connection.
pub fn presence_of(player: &Player, lobby: &Lobby) -> Presence {
    lobby.member(player.id).map_or(Presence::Gone, |member| member.presence)
}

/// The names on the board, with a mark on each for whom a rival steers.
pub fn seat_names(session: &Session, lobby: &Lobby) -> Vec<String> {
    let name = |player: &Player| {
        let name = name_of(&player.profile, player.number);
        match presence_of(player, lobby) {
            Presence::Here => name,
            Presence::Away | Presence::Gone => t!(online_stand_in, name),
        }
    };
    session.lineup().players.iter().map(name).collect()
}

/// A match has the same id after a reload, and in every tab.
pub fn run_id_of(session: &Session) -> RunId {
    RunId::derived(session.lineup().seed, "room")
}

/// The match as a run, before its first step.
pub fn run_of(session: &Session) -> Run {
    let players = || session.lineup().players.iter();
    let seats = RoomSeats {
        names: players().map(|player| name_of(&player.profile, player.number)).collect(),
        dragons: SeatedDragons::new(players().map(|player| player.profile.dragon.as_str())),
        next_step: Default::default(),
    };
    let replay = session.replay();
    Run::in_room(run_id_of(session), replay.scenario.clone(), replay.seed, session.seat(), seats)
}
