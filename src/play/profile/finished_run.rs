use std::cmp::Reverse;

use super::json::{Fields, FromJson, Json, ReadError, Writer, quoted};
use crate::play::{RunId, Splits};

/// A finished run, as the records keep it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedRun {
    pub id: RunId,
    /// When it ended, in Unix milliseconds.
    pub time: u64,
    pub score: u64,
    /// 0 where version 1 kept only the score.
    pub steps: u64,
    pub splits: Splits,
    /// Empty where it is not kept.
    pub replay: String,
}

impl FinishedRun {
    /// Lower is better: by score, then by fewer steps, then by who was first.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.steps == 0, self.steps, self.time, self.id)
    }

    /// Takes in another entry of the same run, and keeps the one that got further.
    pub(super) fn update(&mut self, other: Self) {
        let progress = |entry: &Self| (entry.score, entry.steps, entry.time, entry.replay.len());
        if progress(&other) > progress(self) {
            *self = other;
        }
    }

    pub(super) fn read(fields: &Fields<'_>, version: u64) -> Result<Self, ReadError> {
        let (time, score) = (fields.required("time")?, fields.required("score")?);
        let id = match version {
            // Version 1 told runs apart by these two.
            1 => RunId::derived(time ^ u64::rotate_right(score, 16), ""),
            _ => RunId::new(fields.required("id")?),
        };
        let (steps, splits) = (fields.optional("steps")?, fields.optional("splits")?);
        Ok(Self { id, time, score, steps, splits, replay: fields.optional("replay")? })
    }

    pub(super) fn to_json(&self) -> String {
        Writer::default()
            .field("id", &self.id)
            .field("time", &self.time)
            .field("score", &self.score)
            .field_if(self.steps > 0, "steps", &self.steps)
            .field_if(self.splits != Splits::default(), "splits", &splits_json(self.splits))
            .field_if(!self.replay.is_empty(), "replay", &quoted(&self.replay))
            .object()
    }
}

impl FromJson for Splits {
    fn from_json(json: Json<'_>) -> Option<Self> {
        let mut splits = Self::default();
        let mut unread = splits.0.iter_mut();
        let mut read = |item| {
            let (split, number) =
                unread.next().zip(u64::from_json(item)).ok_or(ReadError::NotJson)?;
            *split = number;
            Ok(())
        };
        (json.items(&mut read) == Ok(true) && unread.len() == 0).then_some(splits)
    }
}

pub(super) fn splits_json(Splits([first, second, third]): Splits) -> String {
    format!("[{first},{second},{third}]")
}
