//! The stored form of the player's progress in the feats.

use serde::{Deserialize, Serialize};

use crate::feats::{FEATS, FeatProgress, Measure};
use crate::profile::encoding::{self, Entries, RawJson, ReadError, versioned};

/// A new measure or feat raises it, since this release would drop them on its next write.
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredFeats {
    bests: Entries<u64>,
    seen: Vec<String>,
}

pub fn read(json: RawJson<'_>) -> Result<FeatProgress, ReadError> {
    encoding::read_version(json, VERSION)?;
    let StoredFeats { bests: Entries(bests), seen } = encoding::read(json)?;
    let mut progress = FeatProgress::default();
    for (name, best) in bests {
        if let Some(&(measure, _)) = Measure::NAMED.iter().find(|(_, known)| *known == name) {
            progress.raise(measure, best);
        }
    }
    seen.iter().for_each(|prize| progress.see(prize));
    Ok(progress)
}

pub fn to_stored(progress: &FeatProgress) -> impl Serialize {
    let bests = Measure::NAMED.iter().map(|&(measure, name)| (name.into(), progress.best(measure)));
    let seen = FEATS.iter().map(|feat| feat.prize).filter(|prize| progress.has_seen(prize));
    let stored = StoredFeats {
        bests: bests.filter(|&(_, best)| best > 0).collect(),
        seen: seen.map(String::from).collect(),
    };
    versioned(VERSION, stored)
}
