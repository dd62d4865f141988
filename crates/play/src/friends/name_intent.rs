use super::name::PlayerName;
use crate::profile::Profile;

/// Change the name that the player's links carry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameIntent {
    /// Take this text as the name. A blank one removes it.
    Set(String),
    /// The player has been asked for a name, and is not to be asked again.
    NoteAsked,
}

impl NameIntent {
    pub(crate) fn carry_out(self, profile: &mut Profile) {
        let name = match self {
            Self::Set(text) => PlayerName::new(&text),
            Self::NoteAsked => profile.name(),
        };
        profile.set_name(name);
    }
}
