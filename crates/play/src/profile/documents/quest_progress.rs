//! The stored form of the player's progress in the quest.

use serde::{Deserialize, Serialize};

use crate::profile::encoding::{self, Entries, RawJson, ReadError, versioned};
use crate::quest::{LevelCounts, MAX_STARS, QuestProgress};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    stars: Entries<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    speed_switches: Option<Entries<u8>>,
}

pub fn read(json: RawJson<'_>) -> Result<QuestProgress, ReadError> {
    encoding::read_version(json, VERSION)?;
    let StoredProgress { stars: Entries(stars), speed_switches } = encoding::read(json)?;
    let switches = speed_switches.map_or_else(Vec::new, |Entries(switches)| switches);
    Ok(QuestProgress {
        stars: read_counts(&stars, MAX_STARS).ok_or(ReadError::Field("stars"))?,
        speed_switches: read_counts(&switches, u8::MAX)
            .ok_or(ReadError::Field("speed_switches"))?,
    })
}

fn read_counts(levels: &[(String, u8)], most: u8) -> Option<LevelCounts> {
    if levels.len() > QuestProgress::MAX_LEVELS || levels.iter().any(|&(_, count)| count > most) {
        return None;
    }
    let mut counts = LevelCounts::default();
    levels.iter().for_each(|(id, count)| counts.raise(id, *count));
    Some(counts)
}

pub fn to_stored(progress: &QuestProgress) -> impl Serialize {
    let (stars, switches) = (progress.stars.by_id(), progress.speed_switches.by_id());
    let speed_switches = (!switches.is_empty()).then(|| Entries(switches.to_vec()));
    versioned(VERSION, StoredProgress { stars: Entries(stars.to_vec()), speed_switches })
}
