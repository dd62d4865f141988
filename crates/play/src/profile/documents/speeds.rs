use engine::{Mode, Speed};
use serde::{Deserialize, Serialize};

use crate::link::speed_text;
use crate::profile::encoding::{self, Entries, RawJson, ReadError, versioned};

const VERSION: u64 = 1;

/// The speed that the player last chose for each mode. Modes go by name, so that those of a later
/// release are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChosenSpeeds(Vec<(String, Speed)>);

#[derive(Serialize, Deserialize)]
struct StoredSpeeds {
    modes: Entries<String>,
}

impl ChosenSpeeds {
    pub fn of(&self, mode: Mode) -> Option<Speed> {
        self.0.iter().find(|(name, _)| name == mode.name()).map(|&(_, speed)| speed)
    }

    pub fn set(&mut self, mode: Mode, speed: Speed) {
        self.0.retain(|(name, _)| name != mode.name());
        self.0.push((mode.name().into(), speed));
    }

    pub(super) fn read(json: RawJson<'_>) -> Result<Self, ReadError> {
        encoding::read_version(json, VERSION)?;
        let StoredSpeeds { modes: Entries(modes) } = encoding::read(json)?;
        let speeds = modes.into_iter().map(|(name, text)| Some((name, Speed::parse(&text)?)));
        speeds.collect::<Option<_>>().map(Self).ok_or(ReadError::Field("modes"))
    }

    pub(super) fn to_stored(&self) -> impl Serialize {
        let modes = self.0.iter().map(|(name, speed)| (name.clone(), speed_text(*speed))).collect();
        versioned(VERSION, StoredSpeeds { modes })
    }
}
