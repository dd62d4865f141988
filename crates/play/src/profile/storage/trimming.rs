//! Choosing the replays to give up when storage is full.

use crate::profile::documents::Document;

/// The time that divides the older replays from the newer, if there are any at all.
pub fn median_replay_time<'a>(documents: impl Iterator<Item = &'a Document>) -> Option<u64> {
    let mut times = Vec::new();
    for document in documents {
        if let Document::Records(records) = document {
            times.extend(records.replays().map(|(time, _)| time));
        }
    }
    times.sort_unstable();
    times.get(times.len().checked_sub(1)? / 2).copied()
}

/// Removes the replays of runs that ended by `time`, and returns whether there were any.
pub fn remove_replays(document: &mut Document, time: u64) -> bool {
    let Document::Records(records) = document else { return false };
    records.remove_replays(time)
}
