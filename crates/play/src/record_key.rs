use crate::daily::Daily;
use crate::source::Source;

/// Names one table of the records. All chosen seeds of a set of rules share a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordKey(Source);

impl RecordKey {
    /// One source whose games are in this table. Its query names the table in storage.
    pub fn source(self) -> Source {
        self.0
    }
}

impl From<Source> for RecordKey {
    fn from(source: Source) -> Self {
        Self(source.with_seed(source.seed().map(|_| 0)))
    }
}

impl From<Daily> for RecordKey {
    fn from(daily: Daily) -> Self {
        Self(daily.into())
    }
}
