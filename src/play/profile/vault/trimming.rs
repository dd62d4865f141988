//! Making room in a full storage, at the cost of the oldest replays.

use super::Vault;
use crate::play::profile::Refused;
use crate::play::profile::document::{Document, Name};
use crate::play::profile::sorted::sorted_by_key;

impl Vault {
    /// Removes the older half of all replays, again and again until `document` fits.
    pub(super) fn store_by_trimming(
        &mut self,
        name: Name,
        mut document: Document,
    ) -> Result<(), Refused> {
        let mut tables = Vec::new();
        for other in self.names(&["records:"]).into_iter().filter(|&other| other != name) {
            tables.extend(self.find(other).document.map(|table| (other, table)));
        }
        self.all_or_nothing(|vault, journal| {
            loop {
                let all = tables.iter().map(|(_, table)| table).chain([&document]);
                let time = median_replay_time(all).ok_or(Refused)?;
                for (other, table) in &mut tables {
                    if remove_replays(table, time) {
                        // A table of an older version may not shrink, and then stays as it is.
                        _ = vault.write(*other, table, journal);
                    }
                }
                remove_replays(&mut document, time);
                if vault.write(name, &document, journal).is_ok() {
                    return Ok(());
                }
            }
        })?;
        self.has_trimmed = true;
        Ok(())
    }
}

/// The time that parts the older replays from the newer, if there are any at all.
fn median_replay_time<'a>(documents: impl Iterator<Item = &'a Document>) -> Option<u64> {
    let mut times = Vec::new();
    for document in documents {
        if let Document::Records(records) = document {
            times.extend(records.replays().map(|(time, _)| time));
        }
    }
    let times = sorted_by_key(times, |&time| time);
    times.get(times.len().checked_sub(1)? / 2).copied()
}

fn remove_replays(document: &mut Document, time: u64) -> bool {
    let Document::Records(records) = document else { return false };
    records.remove_replays(time)
}
