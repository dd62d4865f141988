//! A friend's run of a daily game, and how many of those are kept.

use std::cmp::Reverse;

use engine::Replay;

use super::shared_replay::SharedReplay;
use crate::daily::Daily;
use crate::id::RunId;
use crate::source::Source;

const MAX_DAYS: usize = 14;
const MAX_RUNS_A_DAY: usize = 30;
/// All the codes together take at most a twentieth of the room that a browser gives a site.
const MAX_TOTAL_CHARACTERS: usize = 125_000;

/// It has no score, since only playing its replay gives that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendRun {
    pub id: RunId,
    pub daily: Daily,
    pub replay: SharedReplay,
    /// Its link said that it is not the friend's result. Nothing can check that.
    pub is_later_try: bool,
    /// When its link was opened, in Unix milliseconds.
    pub time: u64,
}

impl FriendRun {
    pub(crate) const MAX_CHARACTERS: usize = 10_000;
    /// This is most of an hour of play.
    pub(crate) const MAX_STEPS: u32 = 20_000;

    /// The same link gives the same id in every tab and browser, and so is there only once.
    pub(crate) fn new(daily: Daily, replay: SharedReplay, time: u64) -> Self {
        Self { id: RunId::derived(0, &replay.to_text()), daily, replay, is_later_try: false, time }
    }

    /// Whether the replay that its code holds belongs in its table.
    pub(crate) fn is_recorded_by(&self, replay: &Replay) -> bool {
        Source::Daily(self.daily).allows(replay) && !replay.is_practice
    }

    /// Whether this is the nameless link to a run that `other` has a name for.
    fn is_named_by(&self, other: &Self) -> bool {
        self.replay.by.is_none()
            && other.replay.by.is_some()
            && self.replay.code == other.replay.code
    }
}

/// The runs to keep, which are those that were opened last.
pub fn within_limits(mut runs: Vec<FriendRun>) -> Vec<FriendRun> {
    runs.sort_unstable_by_key(|run| (Reverse(run.time), run.id));
    let (mut kept, mut days, mut characters) = (Vec::<FriendRun>::new(), 0, 0);
    for run in runs {
        let that_day = kept.iter().filter(|other| other.daily == run.daily).count();
        let has_place = if that_day == 0 { days < MAX_DAYS } else { that_day < MAX_RUNS_A_DAY };
        if has_place && characters + run.replay.code.len() <= MAX_TOTAL_CHARACTERS {
            days += usize::from(that_day == 0);
            characters += run.replay.code.len();
            kept.push(run);
        }
    }
    let is_repeat = |run: &FriendRun| kept.iter().any(|other| run.is_named_by(other));
    kept.iter().filter(|run| !is_repeat(run)).cloned().collect()
}
