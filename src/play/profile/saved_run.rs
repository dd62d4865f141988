use std::sync::Arc;

use super::document::read_choice;
use super::json::{Fields, ReadError, Writer, quoted};
use crate::play::{Choice, RunId};
use crate::replay::{Replay, ReplayError};

const VERSION: u64 = 2;

/// An unfinished run, as storage keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRun {
    pub id: RunId,
    pub choice: Choice,
    pub replay: Arc<str>,
    /// The code of the ghost, in a race.
    pub ghost: Option<Arc<str>>,
    /// The top score when the run began, which decides whether its end is a new record.
    pub score_to_beat: u64,
    /// Unknown in a save of version 1, until that has been played.
    pub score: Option<u64>,
    pub steps: u64,
    /// When it was saved, in Unix milliseconds. 0 in a save of version 1.
    pub time: u64,
    /// New with every save, so that a tab can tell that another has played on.
    pub stamp: u64,
    pub is_practice: bool,
    pub shows_hints: bool,
    pub has_autopilot: bool,
    /// The player chose a new game over it, so it no longer opens by itself.
    pub is_set_aside: bool,
    /// A backup may hold it, and so another browser may finish it too.
    pub is_copied: bool,
}

impl SavedRun {
    /// Checks that the codes are games of its choice, but not their steps, which could take long.
    pub(super) fn check_codes(&self) -> Result<Replay, ReadError> {
        if let Some(ghost) = &self.ghost {
            read_code(ghost, self.choice, "ghost")?;
        }
        read_code(&self.replay, self.choice, "replay")
    }

    /// Whether this is `earlier` played further.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let replays = self.check_codes().ok().zip(earlier.check_codes().ok());
        self.steps > earlier.steps && replays.is_some_and(|(own, other)| own.continues(&other))
    }

    pub(super) fn read(fields: &Fields<'_>, id: RunId) -> Result<Self, ReadError> {
        fields.version(VERSION)?;
        Ok(Self {
            id,
            choice: read_choice(fields)?,
            replay: fields.required::<String>("replay")?.into(),
            ghost: read_ghost(fields)?,
            score_to_beat: fields.required("to_beat")?,
            score: fields.find("score").map(|_| fields.required("score")).transpose()?,
            steps: fields.required("steps")?,
            time: fields.required("time")?,
            stamp: fields.required("stamp")?,
            is_practice: fields.optional("practice")?,
            shows_hints: fields.optional("hints")?,
            has_autopilot: fields.optional("autopilot")?,
            is_set_aside: fields.optional("set_aside")?,
            is_copied: fields.optional("copied")?,
        })
    }

    /// Version 1 gave a run no identity, so every tab and browser derives the same one.
    pub(super) fn read_version_1(fields: &Fields<'_>, choice: Choice) -> Result<Self, ReadError> {
        fields.version(1)?;
        let code: String = fields.required("replay")?;
        let replay = read_code(&code, choice, "replay")?;
        let by_code = RunId::derived(replay.seed, &code);
        let saved = Self {
            // A fresh seed is played once, and so names its run at any step.
            id: if choice.seed().is_none() { RunId::derived(replay.seed, "") } else { by_code },
            choice,
            replay: code.into(),
            ghost: read_ghost(fields)?,
            score_to_beat: fields.required("to_beat")?,
            score: None,
            steps: replay.steps().into(),
            time: 0,
            stamp: by_code.number(),
            is_practice: replay.is_practice,
            shows_hints: false,
            has_autopilot: false,
            is_set_aside: false,
            is_copied: true,
        };
        if let Some(ghost) = &saved.ghost {
            read_code(ghost, choice, "ghost")?;
        }
        Ok(saved)
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        let ghost = self.ghost.as_deref().unwrap_or_default();
        fields
            .field("version", &VERSION)
            .field("rules", &quoted(&self.choice.query()))
            .field("replay", &quoted(&self.replay))
            .field_if(!ghost.is_empty(), "ghost", &quoted(ghost))
            .field("to_beat", &self.score_to_beat)
            .field_if(self.score.is_some(), "score", &self.score.unwrap_or(0))
            .field("steps", &self.steps)
            .field("time", &self.time)
            .field("stamp", &self.stamp)
            .flag("practice", self.is_practice)
            .flag("hints", self.shows_hints)
            .flag("autopilot", self.has_autopilot)
            .flag("set_aside", self.is_set_aside)
            .flag("copied", self.is_copied);
    }
}

fn read_ghost(fields: &Fields<'_>) -> Result<Option<Arc<str>>, ReadError> {
    let code: String = fields.optional("ghost")?;
    Ok((!code.is_empty()).then(|| code.into()))
}

fn read_code(code: &str, choice: Choice, field: &'static str) -> Result<Replay, ReadError> {
    match Replay::from_code(code) {
        Ok(replay) if choice.allows(&replay) => Ok(replay),
        Err(ReplayError::TooNew) => Err(ReadError::TooNew),
        _ => Err(ReadError::Field(field)),
    }
}
