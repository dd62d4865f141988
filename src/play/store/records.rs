//! The records of one set of rules. Merging two copies never lowers anything and changes nothing
//! when repeated, which is what makes imports and two open tabs safe.

use super::json::{self, Fields, Flaw, MAX_NUMBER, Writer, quoted};
use crate::play::Splits;

const BEST_RUNS: usize = 5;
const RECENT_SCORES: usize = 30;
/// Far more browsers than anyone has, and few enough to read quickly.
const MAX_TALLIES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub top_score: u64,
    /// Best first.
    pub best_runs: Vec<BestRun>,
    pub best_splits: Splits,
    /// The time and score of each, newest first.
    pub recent: Vec<(u64, u64)>,
    /// A daily game that was played on its own date, and so counts for the streak.
    pub played_on_the_day: bool,
    /// One for each browser that has played, each added to by that browser alone.
    tallies: Vec<(u64, Totals)>,
    /// The id of this browser's tally, or 0 before its first game.
    own_tally: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestRun {
    pub score: u64,
    pub steps: u64,
    /// When it ended, in Unix milliseconds.
    pub time: u64,
    pub splits: Splits,
    /// Empty once it has been removed to make room.
    pub replay: String,
}

/// Games, wins, apples and steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals(pub [u64; 4]);

impl Totals {
    pub const NAMES: [&str; 4] = ["games", "wins", "apples", "steps"];

    pub fn add(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (*own + other).min(MAX_NUMBER);
        }
    }

    fn raise_to(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = other.max(*own);
        }
    }
}

impl BestRun {
    /// Lower is better: by score, then by fewer steps, then by who was first.
    fn rank(&self) -> (u64, u64, u64) {
        (u64::MAX - self.score, self.steps, self.time)
    }
}

impl Records {
    /// Enters a finished run. `fresh_id` names this browser's tally if it has none yet.
    pub fn add(&mut self, run: BestRun, totals: Totals, fresh_id: u64) {
        if self.own_tally == 0 {
            self.own_tally = fresh_id % MAX_NUMBER + 1;
        }
        self.tally(self.own_tally).add(totals);
        self.best_splits.merge(run.splits);
        self.add_recent((run.time, run.score));
        self.add_best(run);
    }

    pub fn totals(&self) -> Totals {
        let mut sum = Totals::default();
        self.tallies.iter().for_each(|(_, totals)| sum.add(*totals));
        sum
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.top_score = self.top_score.max(other.top_score);
        self.played_on_the_day |= other.played_on_the_day;
        self.best_splits.merge(other.best_splits);
        other.best_runs.into_iter().for_each(|run| self.add_best(run));
        other.recent.into_iter().for_each(|game| self.add_recent(game));
        for (id, totals) in other.tallies {
            // One place stays free for this browser's own tally.
            if self.tallies.len() + 1 < MAX_TALLIES || self.tallies.iter().any(|own| own.0 == id) {
                self.tally(id).raise_to(totals);
            }
        }
    }

    fn tally(&mut self, id: u64) -> &mut Totals {
        let place = self.tallies.partition_point(|(other, _)| *other < id);
        if self.tallies.get(place).is_none_or(|(other, _)| *other != id) {
            self.tallies.insert(place, (id, Totals::default()));
        }
        &mut self.tallies[place].1
    }

    fn add_best(&mut self, run: BestRun) {
        self.top_score = self.top_score.max(run.score);
        let place = self.best_runs.iter().take_while(|other| other.rank() < run.rank()).count();
        match self.best_runs.get_mut(place).filter(|same| same.rank() == run.rank()) {
            Some(same) if same.replay.is_empty() => same.replay = run.replay,
            Some(_) => {}
            None => self.best_runs.insert(place, run),
        }
        self.best_runs.truncate(BEST_RUNS);
    }

    fn add_recent(&mut self, game: (u64, u64)) {
        if !self.recent.contains(&game) {
            self.recent.insert(self.recent.iter().take_while(|other| **other > game).count(), game);
            self.recent.truncate(RECENT_SCORES);
        }
    }

    pub(super) fn read(fields: Fields<'_>) -> Result<Self, Flaw> {
        let mut records = Self {
            top_score: fields.number("top")?,
            best_splits: read_splits(fields)?,
            played_on_the_day: fields.flag("on_the_day")?,
            own_tally: fields.number("own_tally")?,
            ..Self::default()
        };
        for run in fields.list("best")?.iter().map(Fields::of) {
            records.add_best(BestRun {
                score: run.number("score")?,
                steps: run.number("steps")?,
                time: run.number("time")?,
                splits: read_splits(run)?,
                replay: run.text("replay")?.into(),
            });
        }
        for game in fields.list("recent")?.iter().map(Fields::of) {
            records.add_recent((game.number("time")?, game.number("score")?));
        }
        let tallies = fields.list("tallies")?;
        if tallies.len() > MAX_TALLIES {
            return Err(Flaw::Field("tallies"));
        }
        for tally in tallies.iter().map(Fields::of) {
            let totals = records.tally(tally.number("id")?);
            for (total, name) in totals.0.iter_mut().zip(Totals::NAMES) {
                *total = tally.number(name)?;
            }
        }
        Ok(records)
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        let [mut best, mut recent, mut tallies]: [Writer; 3] = Default::default();
        for run in &self.best_runs {
            let mut fields = Writer::default();
            fields.field("score", &run.score).field("steps", &run.steps).field("time", &run.time);
            fields.field("splits", &splits_json(run.splits)).field("replay", &quoted(&run.replay));
            best.item(&fields.object());
        }
        for (time, score) in &self.recent {
            recent.item(&Writer::default().field("time", time).field("score", score).object());
        }
        for (id, totals) in &self.tallies {
            let mut fields = Writer::default();
            fields.field("id", id);
            for (name, total) in Totals::NAMES.into_iter().zip(totals.0) {
                fields.field(name, &total);
            }
            tallies.item(&fields.object());
        }
        fields
            .field("top", &self.top_score)
            .field("splits", &splits_json(self.best_splits))
            .field("on_the_day", &self.played_on_the_day)
            .field("best", &best.list())
            .field("recent", &recent.list())
            .field("tallies", &tallies.list())
            .field("own_tally", &self.own_tally);
    }
}

fn read_splits(fields: Fields<'_>) -> Result<Splits, Flaw> {
    let (items, mut splits) = (fields.list("splits")?, Splits::default());
    for (place, split) in splits.0.iter_mut().enumerate() {
        *split = items.get(place).and_then(json::number).ok_or(Flaw::Field("splits"))?;
    }
    Ok(splits)
}

fn splits_json(Splits([first, second, third]): Splits) -> String {
    format!("[{first},{second},{third}]")
}
