//! The tries at a daily game, its result and its medal.

use super::profile::Profile;
use crate::RunId;
use crate::daily::{Daily, Date, Medal};

/// The first try at a daily game that began without help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub id: RunId,
    /// This is 1 unless practice came first.
    pub try_number: usize,
    pub score: u64,
    pub steps: u64,
    /// The replay code, which is empty where it is not kept.
    pub replay: String,
    pub is_finished: bool,
}

impl Profile {
    /// There is none before such a try, nor once its run has been removed from the records.
    pub fn result_of(&self, daily: Daily) -> Option<DayResult> {
        let records = self.records(daily);
        let id = records.tries.result()?;
        let (score, steps, replay, is_finished) = match records.run(id) {
            Some(run) => (run.score, run.steps, run.replay.clone(), true),
            None => {
                let run = self.saved_run(id, daily.into())?;
                (run.score?, run.steps, run.replay.to_string(), false)
            }
        };
        let try_number = records.tries.number_of(id)?;
        Some(DayResult { id, try_number, score, steps, replay, is_finished })
    }

    /// The best medal of a date in any try by either recipe, and the top score of its game.
    pub fn best_on(&self, date: Date) -> (Option<Medal>, u64) {
        let best_of = |daily| {
            let score = self.records(daily).top_score;
            (Medal::won_by(score, daily), score)
        };
        Daily::all_on(date).map(best_of).into_iter().max().unwrap_or_default()
    }

    pub(crate) fn begin_try(&mut self, daily: Daily, id: RunId, time: u64, is_practice: bool) {
        let unfinished = self.unfinished().into_iter();
        // An older release saved its runs without listing them as tries.
        let earlier = unfinished.filter(|run| run.source == daily.into() && !run.is_practice);
        self.change_records(daily, |records| {
            earlier.for_each(|run| records.tries.begin(run.id, run.time, false));
            records.tries.begin(id, time, is_practice);
        });
    }
}
