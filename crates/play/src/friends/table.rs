//! The table of one daily game: the player and their friends, by score.

use std::cmp::Reverse;

use engine::replay::Check;

use super::friend_run::FriendRun;
use crate::profile::DayResult;
use crate::slices::{Clock, work_a_slice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// This is `None` in the player's own row.
    pub friend: Option<FriendRun>,
    /// This is `None` for a replay that cannot be played, which only a file made by hand holds.
    pub score: Option<u64>,
    /// Equal scores share a place. The first is 1.
    pub place: usize,
}

impl Row {
    pub fn is_later_try(&self) -> bool {
        self.friend.as_ref().is_some_and(|run| run.is_later_try)
    }

    /// The lower rank is the better. A later try comes after every result, whatever it scored.
    fn rank(&self) -> impl Ord + use<> {
        (self.is_later_try(), Reverse(self.score))
    }
}

/// Scores the friends' runs by playing their replays, a slice at a time.
#[derive(Default)]
pub struct FriendsTable {
    rows: Vec<Row>,
    /// The runs that have yet to be scored, each with the check of its code if that can be read.
    waiting: Vec<(FriendRun, Option<Check>)>,
}

impl FriendsTable {
    pub fn new(friends: Vec<FriendRun>, own: Option<DayResult>) -> Self {
        let mut table = Self { rows: Vec::new(), waiting: Vec::new() };
        for friend in friends {
            let check = Check::new(friend.replay.code.clone()).ok();
            let is_fair = |check: &Check| friend.is_recorded_by(check.replay());
            let check = check.filter(is_fair);
            table.waiting.push((friend, check));
        }
        if let Some(own) = own {
            table.add(None, Some(own.score));
        }
        table
    }

    /// The runs that have been scored so far, best first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The `count` best rows, with the player's own in place of the last if it is further down.
    pub fn leading_rows(&self, count: usize) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.rows.iter().take(count).cloned());
        if let Some(own) = self.rows.iter().skip(count).find(|row| row.friend.is_none()) {
            rows.pop();
            rows.push(own.clone());
        }
        rows
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Does one slice of the scoring. That is all of it, unless the runs are very long.
    pub fn work(&mut self, clock: Clock) {
        work_a_slice(clock, |steps| {
            self.play(steps);
            self.is_complete()
        });
    }

    fn play(&mut self, steps: u32) {
        let Some((friend, check)) = self.waiting.pop() else { return };
        let played = check.and_then(|mut check| {
            check.advance(steps, &mut |_| {}).ok()?;
            (check.replay().steps() <= FriendRun::MAX_STEPS).then_some(check)
        });
        match played {
            Some(check) if !check.is_done() => self.waiting.push((friend, Some(check))),
            done => self.add(Some(friend), done.map(|check| check.game().score().into())),
        }
    }

    /// Among equal scores the player comes first, and then the friends in the order that they came.
    fn add(&mut self, friend: Option<FriendRun>, score: Option<u64>) {
        let order = |row: &Row| (row.rank(), row.friend.as_ref().map(|run| run.time));
        let mut row = Row { friend, score, place: 1 };
        for other in &mut self.rows {
            row.place += usize::from(other.rank() < row.rank());
            other.place += usize::from(row.rank() < other.rank());
        }
        self.rows.insert(self.rows.partition_point(|other| order(other) < order(&row)), row);
    }
}
