//! Names and dragons, on their way to a room and back from it.

use art::wardrobe::{Category, SeatedDragons};
use online::{DragonName, Name, Session};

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

/// A match has the same id after a reload, and in every tab.
pub fn run_id_of(session: &Session) -> RunId {
    RunId::derived(session.lineup().seed, "room")
}

/// The match as a run, before its first step.
pub fn run_of(session: &Session) -> Run {
    let profiles = || session.lineup().players.iter().map(|player| &player.profile);
    let seats = RoomSeats {
        names: profiles().map(|profile| PlayerName::new(profile.name.as_str())).collect(),
        dragons: SeatedDragons::new(profiles().map(|profile| profile.dragon.as_str())),
        prospect: Default::default(),
    };
    let replay = session.replay();
    Run::in_room(run_id_of(session), replay.scenario.clone(), replay.seed, session.seat(), seats)
}
