//! What the records add up to, across all their tables.

use std::cmp::Reverse;

use engine::Skill;

use super::profile::Profile;
use crate::profile::documents::{DocumentName, RECORDS_PREFIX};
use crate::profile::records::Totals;
use crate::{RecordKey, Source};

/// The totals of all the records, and enough of each table to list it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    pub totals: Totals,
    /// The totals of the matches against the rivals of each skill.
    pub against: [Totals; Skill::ALL.len()],
    /// The most recently played table comes first.
    pub tables: Vec<TableSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSummary {
    pub key: RecordKey,
    pub top_score: u64,
    pub totals: Totals,
    /// The time in Unix milliseconds. It is unknown if the only run is a save of version 1.
    pub last_played: Option<u64>,
}

impl Profile {
    pub fn overview(&self) -> Overview {
        let against = Skill::ALL.map(|skill| self.totals_against(skill));
        let mut overview = Overview { against, ..Overview::default() };
        let unfinished = self.unfinished();
        for key in self.record_keys() {
            let records = self.records(key);
            overview.totals = overview.totals.plus(records.totals());
            let ended = records.recent_runs().first().map(|run| run.time);
            let saved = unfinished.iter().find(|run| key == run.source.into());
            let last_played = ended.max(saved.map(|run| run.time)).filter(|&time| time > 0);
            if records.top_score > 0 || ended.is_some() {
                overview.tables.push(TableSummary {
                    key,
                    top_score: records.top_score,
                    totals: records.totals(),
                    last_played,
                });
            }
        }
        overview.tables.sort_unstable_by_key(|table| Reverse(table.last_played));
        overview
    }

    /// The totals of all the matches against rivals of this skill.
    pub fn totals_against(&self, skill: Skill) -> Totals {
        let is_against = |key: &RecordKey| matches!(key.source(), Source::Rules { seats, .. } if seats.rivals() > 0 && seats.skill() == skill);
        let tables = self.record_keys().filter(is_against).map(|key| self.records(key));
        tables.fold(Totals::default(), |sum, records| sum.plus(records.totals()))
    }

    pub(super) fn record_keys(&self) -> impl Iterator<Item = RecordKey> {
        let key_of = |name| match name {
            DocumentName::Records(key) => Some(key),
            _ => None,
        };
        self.store.names(&[RECORDS_PREFIX]).into_iter().filter_map(key_of)
    }
}
