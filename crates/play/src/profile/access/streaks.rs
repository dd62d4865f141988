//! The days in a row on which the daily game was played.

use super::profile::Profile;
use crate::{Date, Source};

/// What the daily game of one date did for the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    /// It was played on its day, and made the streak this long.
    Kept(u32),
    /// It is today's, and still needs a game without help. The days before it made this streak.
    AtStake(u32),
    /// It was not played on its day.
    Missed,
}

impl Profile {
    pub fn streak_on(&self, date: Date, today: Date) -> Streak {
        if self.has_played_on(date) {
            Streak::Kept(self.streak(date))
        } else if date == today {
            Streak::AtStake(self.streak(date))
        } else {
            Streak::Missed
        }
    }

    /// The days in a row on which the daily game was played. Today does not break the streak, since
    /// its game can still be played.
    pub fn streak(&self, today: Date) -> u32 {
        let was_played = |date: &Date| self.has_played_on(*date);
        let earlier = std::iter::successors(today.previous(), |date| date.previous());
        u32::from(was_played(&today)) + earlier.take_while(was_played).count() as u32
    }

    pub fn has_played_on(&self, date: Date) -> bool {
        self.records(Source::Daily(date)).played_on_the_day
    }

    pub(super) fn longest_streak(&self) -> u32 {
        let dates = self.record_keys().filter_map(|key| key.source().date());
        let last_days =
            dates.filter(|&date| self.has_played_on(date) && !self.has_played_on(date.next()));
        last_days.map(|date| self.streak(date)).max().unwrap_or(0)
    }
}
