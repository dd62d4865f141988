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
        let is_of_choice = |code: &str| {
            Replay::from_code(code).is_ok_and(|replay| {
                replay.rules == choice.rules && choice.seed().is_none_or(|seed| seed == replay.seed)
            })
        };
        let is_whole =
            is_of_choice(&saved.replay) && (saved.ghost.is_empty() || is_of_choice(&saved.ghost));
        is_whole.then_some(saved).ok_or(Flaw::Field("replay"))
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        fields
            .field("replay", &quoted(&self.replay))
            .field("ghost", &quoted(&self.ghost))
            .field("to_beat", &self.score_to_beat);
    }
}
