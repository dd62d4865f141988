//! The streak of days on which a daily game was played, by either recipe.

use std::sync::PoisonError;

use super::profile::Profile;
use crate::daily::{Daily, Date, Streak, StreakDay, StreakToday};

impl Profile {
    /// Today does not break the streak, since its game can still be played.
    pub fn streak_today(&self, today: Date) -> StreakToday {
        let (before, played_yesterday) = today.previous().map_or_else(Default::default, |date| {
            (self.streak_before(date), self.has_played_on(date))
        });
        let (at_midnight, is_kept) = (before.after(played_yesterday), self.has_played_on(today));
        let streak = if is_kept { at_midnight.after(true) } else { at_midnight };
        StreakToday {
            streak,
            is_kept,
            has_used_spare: !played_yesterday && before.spare_days() > 0,
            has_earned_spare: streak.spare_days() > at_midnight.spare_days(),
        }
    }

    pub fn streak(&self, today: Date) -> u32 {
        self.streak_today(today).streak.days
    }

    pub fn streak_on(&self, date: Date, today: Date) -> StreakDay {
        self.streak_from(date, today).next().unwrap_or(StreakDay::Missed)
    }

    /// What each date from `first` to `today` did for the streak.
    pub fn streak_from(&self, first: Date, today: Date) -> impl Iterator<Item = StreakDay> {
        let mut streak = self.streak_before(first);
        (first.number()..=today.number()).map(Date::numbered).map(move |date| {
            let (before, was_played) = (streak, self.has_played_on(date));
            streak = before.after(was_played);
            match was_played {
                true => StreakDay::Kept(streak.days),
                false if date == today => StreakDay::AtStake(before.days),
                false if before.spare_days() > 0 => StreakDay::Spared(streak.days),
                false => StreakDay::Missed,
            }
        })
    }

    pub fn has_played_on(&self, date: Date) -> bool {
        let mut known = self.played_days.lock().unwrap_or_else(PoisonError::into_inner);
        let Err(place) = known.binary_search(&date.number()) else { return true };
        let has_played =
            Daily::all_on(date).into_iter().any(|daily| self.records(daily).played_on_the_day);
        if has_played {
            known.insert(place, date.number());
        }
        has_played
    }

    pub(crate) fn longest_streak(&self) -> u32 {
        let dailies = self.record_keys().filter_map(|key| key.source().daily());
        let played = dailies.filter(|&daily| self.has_played_on(daily.date));
        let mut days = Vec::from_iter(played.map(|daily| daily.date.number()));
        days.sort_unstable();
        let (mut streak, mut longest) = (Streak::default(), 0);
        for day in days.first().copied().unwrap_or(0)..=days.last().copied().unwrap_or(0) {
            streak = streak.after(days.binary_search(&day).is_ok());
            longest = longest.max(streak.days);
        }
        longest
    }

    /// Reads back only as far as a gap that no spare days could cover.
    fn streak_before(&self, date: Date) -> Streak {
        let (mut days, mut gap) = (Vec::new(), 0);
        for date in std::iter::successors(date.previous(), |date| date.previous()) {
            let was_played = self.has_played_on(date);
            gap = if was_played { 0 } else { gap + 1 };
            if gap > Streak::MAX_SPARE_DAYS {
                break;
            }
            days.push(was_played);
        }
        days.into_iter().rfold(Streak::default(), Streak::after)
    }
}
