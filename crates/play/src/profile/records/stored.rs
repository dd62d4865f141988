//! The stored form of a table of records.

use serde::{Deserialize, Serialize};

use super::finished_run::FinishedRun;
use super::table::Records;
use super::totals::{MAX_SUBTOTALS, Subtotals, Totals};
use super::tries::{Tries, Try};
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};
use crate::{RunId, Splits};

const VERSION: u64 = 3;
/// Older releases can read this version, so it is written wherever it loses nothing.
const VERSION_WITHOUT_TRIES: u64 = 2;

#[derive(Serialize, Deserialize)]
struct StoredRecords {
    top: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    splits: [u64; 3],
    #[serde(default, skip_serializing_if = "is_default")]
    on_the_day: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tries: Vec<StoredTry>,
    /// The runs are read separately, since the version decides which fields hold them.
    #[serde(skip_deserializing)]
    runs: Vec<StoredRun>,
    #[serde(rename = "tallies")]
    subtotals: Vec<StoredSubtotal>,
    #[serde(rename = "own_tally")]
    own_subtotal: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    /// Version 1 has no ids.
    id: Option<u64>,
    time: u64,
    score: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    steps: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    splits: [u64; 3],
    #[serde(default, skip_serializing_if = "is_default")]
    replay: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredTry {
    id: u64,
    time: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredSubtotal {
    id: u64,
    games: u64,
    wins: u64,
    apples: u64,
    steps: u64,
}

impl Records {
    pub(in crate::profile) fn read(json: RawJson<'_>) -> Result<Self, ReadError> {
        let version = encoding::read_version(json, VERSION)?;
        let stored: StoredRecords = encoding::read(json)?;
        if stored.subtotals.len() > MAX_SUBTOTALS {
            return Err(ReadError::Field("tallies"));
        }
        let mut records = Self {
            top_score: stored.top,
            best_splits: Splits(stored.splits),
            played_on_the_day: stored.on_the_day,
            tries: Tries::default(),
            runs: Vec::new(),
            subtotals: Subtotals::new(stored.own_subtotal),
        };
        for StoredSubtotal { id, games, wins, apples, steps } in stored.subtotals {
            *records.subtotals.get_or_insert(id) = Totals { games, wins, apples, steps };
        }
        for StoredTry { id, time, practice } in stored.tries {
            records.tries.add(Try { time, id: RunId::new(id), is_practice: practice });
        }
        // Version 1 may have a run in both of its lists. The two entries merge by their id.
        let lists: &[_] = if version == 1 { &["best", "recent"] } else { &["runs"] };
        for list in lists {
            for run in encoding::read_field::<Vec<StoredRun>>(json, list)? {
                records.restore_run(run.into_finished_run(version)?);
            }
        }
        Ok(records)
    }

    pub(in crate::profile) fn to_stored(&self) -> impl Serialize {
        let subtotal = |&(id, Totals { games, wins, apples, steps })| StoredSubtotal {
            id,
            games,
            wins,
            apples,
            steps,
        };
        let stored_try = |one: &Try| StoredTry {
            id: one.id.number(),
            time: one.time,
            practice: one.is_practice,
        };
        let stored = StoredRecords {
            top: self.top_score,
            splits: self.best_splits.0,
            on_the_day: self.played_on_the_day,
            tries: self.tries.all().iter().map(stored_try).collect(),
            runs: self.runs.iter().map(StoredRun::new).collect(),
            subtotals: self.subtotals.all().iter().map(subtotal).collect(),
            own_subtotal: self.subtotals.own_id(),
        };
        versioned(if stored.tries.is_empty() { VERSION_WITHOUT_TRIES } else { VERSION }, stored)
    }
}

impl StoredRun {
    fn new(run: &FinishedRun) -> Self {
        Self {
            id: Some(run.id.number()),
            time: run.time,
            score: run.score,
            steps: run.steps,
            splits: run.splits.0,
            replay: run.replay.clone(),
            seat: run.seat,
        }
    }

    fn into_finished_run(self, version: u64) -> Result<FinishedRun, ReadError> {
        let Self { id, time, score, steps, splits, replay, seat } = self;
        let id = match version {
            // Version 1 told runs apart by their time and score.
            1 => RunId::derived(time ^ score.rotate_right(16), ""),
            _ => RunId::new(id.ok_or(ReadError::Field("id"))?),
        };
        Ok(FinishedRun { id, time, score, steps, splits: Splits(splits), replay, seat })
    }
}
