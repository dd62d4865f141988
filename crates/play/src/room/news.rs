//! What the player is told of the others. It comes from comparing the room with how it was.

use online::{Member, MemberId, Presence, Room};
use words::t;

use super::players::name_of;

/// A line that is shown for a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub emoji: &'static str,
    pub text: String,
}

/// As much of a room as can make news.
pub struct Snapshot {
    members: Vec<Member>,
    host: MemberId,
    is_playing: bool,
}

impl Snapshot {
    /// There is none while the device has no host, since its lobby may then be out of date.
    pub fn of(room: &Room) -> Option<Self> {
        Some(Self {
            host: room.host()?,
            members: room.lobby()?.members().to_vec(),
            is_playing: room.running_match().is_some(),
        })
    }

    /// What has happened since, with the most important last.
    pub fn news_in(&self, room: &Room) -> Vec<News> {
        let (Some(lobby), Some(host)) = (room.lobby(), room.host()) else { return Vec::new() };
        let mut lines = Vec::new();
        for member in self.members.iter().filter(|member| lobby.member(member.id).is_none()) {
            lines.push(("🚪", t!(online_news_left, name = name(member))));
        }
        for member in lobby.members().iter().filter(|member| member.id != room.me()) {
            let before = self.members.iter().find(|before| before.id == member.id);
            lines.extend(change_of(member, before.map(|before| before.presence)));
        }
        match lobby.member(host).filter(|_| host != self.host) {
            Some(_) if room.is_host() => lines.push(("👑", t!(online_news_you_host))),
            Some(host) => lines.push(("👑", t!(online_new_host, name = name(host)))),
            None => {}
        }
        if self.is_playing && room.session().is_none() {
            lines.push(("🛑", t!(online_news_stopped)));
        }
        lines.into_iter().map(|(emoji, text)| News { emoji, text }).collect()
    }
}

fn change_of(member: &Member, before: Option<Presence>) -> Option<(&'static str, String)> {
    let name = name(member);
    Some(match (before, member.presence) {
        (None, _) => ("🎉", t!(online_news_joined, name)),
        (Some(before), now) if before == now => return None,
        (_, Presence::Here) => ("🎉", t!(online_news_back, name)),
        (_, Presence::Away) => ("💤", t!(online_news_away, name)),
        (_, Presence::Gone) => ("🔌", t!(online_news_gone, name)),
    })
}

fn name(member: &Member) -> String {
    name_of(&member.profile, member.number)
}
