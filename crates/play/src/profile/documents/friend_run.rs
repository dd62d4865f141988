//! The stored form of a friend's run of a daily game.

use serde::{Deserialize, Serialize};

use super::last_source::read_rules;
use super::player::stored_name;
use crate::friends::{FriendRun, PlayerName, SharedReplay};
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};
use crate::{RunId, Source};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredFriendRun {
    /// The rules are read before the other fields, since they can show that the run is too new.
    #[serde(skip_deserializing)]
    rules: String,
    replay: String,
    #[serde(default, skip_serializing_if = "is_default")]
    by: String,
    #[serde(default, skip_serializing_if = "is_default")]
    later: bool,
    time: u64,
}

pub fn read(json: RawJson<'_>, id: RunId) -> Result<FriendRun, ReadError> {
    encoding::read_version(json, VERSION)?;
    let daily = read_rules(json)?.daily().ok_or(ReadError::Field("rules"))?;
    let StoredFriendRun { replay, by, later, time, .. } = encoding::read(json)?;
    if replay.len() > FriendRun::MAX_CHARACTERS {
        return Err(ReadError::Field("replay"));
    }
    let replay = SharedReplay { code: replay.into(), by: PlayerName::new(&by) };
    Ok(FriendRun { id, daily, replay, is_later_try: later, time })
}

pub fn to_stored(run: &FriendRun) -> impl Serialize {
    let stored = StoredFriendRun {
        rules: Source::Daily(run.daily).query(),
        replay: (*run.replay.code).into(),
        by: stored_name(run.replay.by.as_ref()),
        later: run.is_later_try,
        time: run.time,
    };
    versioned(VERSION, stored)
}
