use super::json::{Fields, Flaw, Writer, quoted};
use crate::play::{Choice, Run};
use crate::replay::{Playback, Replay, ReplayError};

/// An unfinished game, as replay codes.
pub struct SavedGame {
    replay: String,
    /// Empty outside a race.
    ghost: String,
    /// The top score when the game began, which decides whether its end is a new record.
    pub score_to_beat: u64,
}

impl SavedGame {
    pub fn of(run: &Run, score_to_beat: u64) -> Result<Self, ReplayError> {
        let ghost = run.ghost().map(|ghost| ghost.replay().to_code()).transpose()?;
        Ok(Self {
            replay: run.replay().to_code()?,
            ghost: ghost.unwrap_or_default(),
            score_to_beat,
        })
    }

    pub fn resume(&self) -> Result<Run, ReplayError> {
        let mut run = Run::resume(Replay::from_code(&self.replay)?)?;
        if !self.ghost.is_empty() {
            run.race(Some(Playback::open(&self.ghost)?));
        }
        Ok(run)
    }

    pub(super) fn read(fields: Fields<'_>, choice: Choice) -> Result<Self, Flaw> {
        let saved = Self {
            replay: fields.text("replay")?.into(),
            ghost: fields.text("ghost")?.into(),
            score_to_beat: fields.number("to_beat")?,
        };
        check_code(&saved.replay, choice, "replay")?;
        if !saved.ghost.is_empty() {
            check_code(&saved.ghost, choice, "ghost")?;
        }
        Ok(saved)
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        fields
            .field("replay", &quoted(&self.replay))
            .field("ghost", &quoted(&self.ghost))
            .field("to_beat", &self.score_to_beat);
    }
}

/// Checks that `code` is a game of `choice`, but not its steps, which could take long.
fn check_code(code: &str, choice: Choice, field: &'static str) -> Result<(), Flaw> {
    match Replay::from_code(code) {
        Ok(Replay { rules, seed, .. })
            if rules == choice.rules && choice.seed().is_none_or(|chosen| chosen == seed) =>
        {
            Ok(())
        }
        Err(ReplayError::TooNew) => Err(Flaw::TooNew),
        _ => Err(Flaw::Field(field)),
    }
}
