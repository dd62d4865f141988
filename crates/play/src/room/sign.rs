//! The one thing that a player in a match most needs to know about the room.

use online::{Lobby, Player, Presence, Room, Status};
use words::{list, t};

use super::players::{name_of, presence_of};

/// A line that stays beside the board for as long as it is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    pub text: String,
    pub is_about_connection: bool,
}

impl Sign {
    pub fn of(room: &Room, lobby: &Lobby) -> Option<Self> {
        let running = room.running_match();
        let names_of = |presence| {
            let players = running.iter().flat_map(|session| &session.lineup().players);
            let is_meant = |it: &&Player| it.id != room.me() && presence_of(it, lobby) == presence;
            let names = players.filter(is_meant).map(|it| name_of(&it.profile, it.number));
            Some(list::and(names)).filter(|names| !names.is_empty())
        };
        let mut present = lobby.members().iter().filter(|member| member.presence == Presence::Here);
        let is_poor = present.any(|member| room.has_poor_connection(member.id));

        let (text, is_about_connection) = if room.status() == Status::Reconnecting {
            (t!(online_reconnecting), true)
        } else if let Some(names) = names_of(Presence::Gone) {
            (t!(online_sign_gone, names), true)
        } else if is_poor {
            (t!(online_poor), true)
        } else if let Some(names) = names_of(Presence::Away) {
            (t!(online_sign_away, names), false)
        } else if running?.seat().is_none() {
            (t!(online_you_watch), false)
        } else {
            return None;
        };
        Some(Self { text, is_about_connection })
    }
}
