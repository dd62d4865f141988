//! What can be wrong with storage, and what the player is told about it.

use words::t;

use crate::profile::encoding::ReadError;

/// How well storage is keeping what it is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageStatus {
    Working,
    /// Everything fits, at the cost of old replays.
    ReplaysRemoved,
    /// Something is only in memory.
    Failing,
    /// Among what is only in memory are the levels with these titles, the last changed last.
    LevelsUnsaved(Vec<String>),
}

impl StorageStatus {
    /// The warning for the player. There is none while storage works.
    pub fn message(&self) -> Option<String> {
        match self {
            Self::Working => None,
            Self::ReplaysRemoved => Some(t!(storage_replays_removed)),
            Self::Failing => Some(t!(storage_failing)),
            Self::LevelsUnsaved(titles) => {
                let (title, others) = (titles.last()?, titles.len() - 1);
                Some(match others {
                    0 => t!(storage_level_unsaved, title),
                    _ => t!(storage_levels_unsaved, title, others),
                })
            }
        }
    }
}

/// Why some stored data cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnreadableData {
    TooNew,
    Damaged,
}

impl UnreadableData {
    pub fn message(self) -> String {
        match self {
            Self::TooNew => t!(storage_data_too_new),
            Self::Damaged => t!(storage_data_damaged),
        }
    }
}

impl From<ReadError> for UnreadableData {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::TooNew => Self::TooNew,
            ReadError::NotJson | ReadError::Field(_) => Self::Damaged,
        }
    }
}
