//! Who is in the room, what they will play, and the running score.

mod member;
mod profile;
mod settings;
mod state;

pub use member::{Member, Presence};
pub use profile::{DragonName, Name, Profile, TextError};
pub use settings::{Settings, SettingsError};
pub use state::Lobby;
