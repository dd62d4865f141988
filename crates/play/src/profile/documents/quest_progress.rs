//! The stored form of the player's progress in the quest.

use serde::{Deserialize, Serialize};

use crate::profile::encoding::{self, Entries, RawJson, ReadError, versioned};
use crate::quest::{MAX_STARS, QuestProgress};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    stars: Entries<u8>,
}

pub fn read(json: RawJson<'_>) -> Result<QuestProgress, ReadError> {
    encoding::read_version(json, VERSION)?;
    let StoredProgress { stars: Entries(levels) } = encoding::read(json)?;
    if levels.len() > QuestProgress::MAX_LEVELS
        || levels.iter().any(|&(_, stars)| stars > MAX_STARS)
    {
        return Err(ReadError::Field("stars"));
    }
    let mut progress = QuestProgress::default();
    levels.iter().for_each(|(id, stars)| progress.raise(id, *stars));
    Ok(progress)
}

pub fn to_stored(progress: &QuestProgress) -> impl Serialize {
    versioned(VERSION, StoredProgress { stars: Entries(progress.stars_by_id().to_vec()) })
}
