//! The stored form of the player's name. That it is stored at all says that they have been asked.

use serde::{Deserialize, Serialize};

use crate::friends::PlayerName;
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    #[serde(default, skip_serializing_if = "is_default")]
    name: String,
}

pub fn read(json: RawJson<'_>) -> Result<Option<PlayerName>, ReadError> {
    encoding::read_version(json, VERSION)?;
    let StoredPlayer { name } = encoding::read(json)?;
    Ok(PlayerName::new(&name))
}

pub fn to_stored(name: Option<&PlayerName>) -> impl Serialize {
    versioned(VERSION, StoredPlayer { name: stored_name(name) })
}

/// No name is stored as an empty one.
pub fn stored_name(name: Option<&PlayerName>) -> String {
    name.map_or("", PlayerName::as_str).into()
}
