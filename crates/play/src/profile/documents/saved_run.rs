use std::sync::Arc;

use engine::replay::{Replay, ReplayError};
use serde::{Deserialize, Serialize};

use super::last_source::read_rules;
use super::player::stored_name;
use crate::friends::{PlayerName, SharedReplay};
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};
use crate::run::Entry;
use crate::{RunId, Source};

const VERSION: u64 = 3;
/// A release that would let a slow run go on at full speed must not read it. It can read any other.
const VERSION_WITHOUT_SLOW: u64 = 2;

/// An unfinished run, as storage keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRun {
    pub id: RunId,
    pub source: Source,
    pub replay: Arc<str>,
    /// The code of the ghost, in a race.
    pub ghost: Option<Arc<str>>,
    /// The name that came with the ghost.
    pub ghost_by: Option<PlayerName>,
    /// The top score when the run began, which decides whether its end is a new record.
    pub score_to_beat: u64,
    /// The score is unknown in a save of version 1, until that has been played.
    pub score: Option<u64>,
    pub steps: u64,
    /// When it was saved, in Unix milliseconds. This is 0 in a save of version 1.
    pub time: u64,
    /// Every save has a new stamp, so that a tab can tell that another has played on.
    pub stamp: u64,
    pub is_practice: bool,
    /// It is a quest's level at the slower speed.
    pub is_slow: bool,
    pub shows_hints: bool,
    pub has_autopilot: bool,
    /// The player chose a new game over it, so it no longer opens by itself.
    pub is_set_aside: bool,
    /// A backup may hold it, and so another browser may finish it too.
    pub is_copied: bool,
    /// What the records count already, where Undo has taken back the end of the game.
    pub earlier_entry: Option<Entry>,
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    /// The rules are read before the other fields, since they can show that the run is too new.
    #[serde(skip_deserializing)]
    rules: String,
    replay: String,
    #[serde(default, skip_serializing_if = "is_default")]
    ghost: String,
    #[serde(default, skip_serializing_if = "is_default")]
    by: String,
    to_beat: u64,
    #[serde(skip_serializing_if = "is_default")]
    score: Option<u64>,
    steps: u64,
    time: u64,
    stamp: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    slow: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    autopilot: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    set_aside: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    copied: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    entered: Option<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    id: u64,
    apples: u64,
    steps: u64,
}

/// The fields of version 1 besides `replay`, which is read first because its code can be too new.
#[derive(Deserialize)]
struct StoredRunVersion1 {
    #[serde(default)]
    ghost: String,
    to_beat: u64,
}

impl SavedRun {
    /// Whether the run will be entered in the records.
    pub fn counts(&self) -> bool {
        !self.is_practice && !self.is_slow
    }

    pub(crate) fn shared_ghost(&self) -> Option<SharedReplay> {
        Some(SharedReplay { code: self.ghost.clone()?, by: self.ghost_by.clone() })
    }

    /// Checks that the codes are games of its source, but not their steps, which could take long.
    pub(in crate::profile) fn check_codes(&self) -> Result<Replay, ReadError> {
        if let Some(ghost) = &self.ghost {
            read_code(ghost, self.source, "ghost")?;
        }
        read_code(&self.replay, self.source, "replay")
    }

    /// Whether this is `earlier` played further.
    pub(in crate::profile) fn continues(&self, earlier: &Self) -> bool {
        let replays = self.check_codes().ok().zip(earlier.check_codes().ok());
        self.steps > earlier.steps && replays.is_some_and(|(own, other)| own.continues(&other))
    }

    pub(super) fn read(json: RawJson<'_>, id: RunId) -> Result<Self, ReadError> {
        encoding::read_version(json, VERSION)?;
        let source = read_rules(json)?;
        let stored: StoredRun = encoding::read(json)?;
        Ok(Self {
            id,
            source,
            replay: stored.replay.into(),
            ghost: non_empty(stored.ghost),
            ghost_by: PlayerName::new(&stored.by),
            score_to_beat: stored.to_beat,
            score: stored.score,
            steps: stored.steps,
            time: stored.time,
            stamp: stored.stamp,
            is_practice: stored.practice,
            is_slow: stored.slow,
            shows_hints: stored.hints,
            has_autopilot: stored.autopilot,
            is_set_aside: stored.set_aside,
            is_copied: stored.copied,
            earlier_entry: stored.entered.map(|StoredEntry { id, apples, steps }| Entry {
                id: RunId::new(id),
                apples,
                steps,
            }),
        })
    }

    /// Version 1 gave a run no id, so every tab and browser derives the same one.
    pub(super) fn read_version_1(json: RawJson<'_>, source: Source) -> Result<Self, ReadError> {
        encoding::read_version(json, 1)?;
        let code: String = encoding::read_field(json, "replay")?;
        let replay = read_code(&code, source, "replay")?;
        let StoredRunVersion1 { ghost, to_beat } = encoding::read(json)?;
        let ghost = non_empty(ghost);
        if let Some(ghost) = &ghost {
            read_code(ghost, source, "ghost")?;
        }
        let id_of_code = RunId::derived(replay.seed, &code);
        Ok(Self {
            // A fresh seed is played once, and so identifies its run at any step.
            id: if source.seed().is_none() { RunId::derived(replay.seed, "") } else { id_of_code },
            source,
            replay: code.into(),
            ghost,
            ghost_by: None,
            score_to_beat: to_beat,
            score: None,
            steps: replay.steps().into(),
            time: 0,
            stamp: id_of_code.number(),
            is_practice: replay.is_practice,
            is_slow: false,
            shows_hints: false,
            has_autopilot: false,
            is_set_aside: false,
            is_copied: true,
            earlier_entry: None,
        })
    }

    pub(super) fn to_stored(&self) -> impl Serialize {
        let stored = StoredRun {
            rules: self.source.query(),
            replay: (*self.replay).into(),
            ghost: self.ghost.as_deref().unwrap_or_default().into(),
            by: stored_name(self.ghost_by.as_ref()),
            to_beat: self.score_to_beat,
            score: self.score,
            steps: self.steps,
            time: self.time,
            stamp: self.stamp,
            practice: self.is_practice,
            slow: self.is_slow,
            hints: self.shows_hints,
            autopilot: self.has_autopilot,
            set_aside: self.is_set_aside,
            copied: self.is_copied,
            entered: self.earlier_entry.map(|Entry { id, apples, steps }| StoredEntry {
                id: id.number(),
                apples,
                steps,
            }),
        };
        versioned(if self.is_slow { VERSION } else { VERSION_WITHOUT_SLOW }, stored)
    }
}

fn non_empty(code: String) -> Option<Arc<str>> {
    (!code.is_empty()).then(|| code.into())
}

fn read_code(code: &str, source: Source, field: &'static str) -> Result<Replay, ReadError> {
    match Replay::from_code(code) {
        Ok(replay) if source.allows(&replay) => Ok(replay),
        Err(ReplayError::TooNew) => Err(ReadError::TooNew),
        _ => Err(ReadError::Field(field)),
    }
}
