//! The streak and its spare days. They follow from the days that were played, so nothing of them is
//! stored, and merging records can only lengthen a streak.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The days that were played. A spare day keeps the streak, but does not add to it.
    pub days: u32,
    /// The days of play that have not yet paid for a missed day.
    credit: u32,
}

/// What one date did for the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakDay {
    /// It was played on its day, and made the streak this long.
    Kept(u32),
    /// It is today, and still needs a game without help. The days before it made this streak.
    AtStake(u32),
    /// It was missed, and a spare day kept the streak this long.
    Spared(u32),
    Missed,
}

/// How the streak stands today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakToday {
    pub streak: Streak,
    /// Today's game has been played without help.
    pub is_kept: bool,
    /// A spare day covered yesterday.
    pub has_used_spare: bool,
    pub has_earned_spare: bool,
}

impl Streak {
    /// This many days of play earn a spare day.
    pub const DAYS_FOR_A_SPARE: u32 = 7;
    pub const MAX_SPARE_DAYS: u32 = 2;

    /// The streak one day later.
    pub fn after(self, was_played: bool) -> Self {
        let Self { days, credit } = self;
        if was_played {
            let most = Self::MAX_SPARE_DAYS * Self::DAYS_FOR_A_SPARE;
            Self { days: days + 1, credit: most.min(credit + 1) }
        } else if self.spare_days() > 0 {
            Self { days, credit: credit - Self::DAYS_FOR_A_SPARE }
        } else {
            Self::default()
        }
    }

    pub fn spare_days(self) -> u32 {
        self.credit / Self::DAYS_FOR_A_SPARE
    }

    /// The days of play that the next spare day still needs, unless there is no room for it.
    pub fn days_to_next_spare(self) -> Option<u32> {
        (self.spare_days() < Self::MAX_SPARE_DAYS)
            .then(|| Self::DAYS_FOR_A_SPARE - self.credit % Self::DAYS_FOR_A_SPARE)
    }
}

#[cfg(test)]
mod tests {
    use engine::RandomStream;

    use super::Streak;

    fn streak_of(days: impl IntoIterator<Item = bool>) -> Streak {
        days.into_iter().fold(Streak::default(), Streak::after)
    }

    #[test]
    fn a_week_of_play_pays_for_one_missed_day() {
        for (days, expected) in [
            ("######", (6, 0, Some(1))),
            ("######.", (0, 0, Some(7))),
            ("#######", (7, 1, Some(7))),
            ("#######.#", (8, 0, Some(6))),
            ("#######..#", (1, 0, Some(6))),
            ("#######.#.", (0, 0, Some(7))),
            ("#########.#####", (14, 1, Some(7))),
            ("#####################", (21, 2, None)),
            ("#####################..", (21, 0, Some(7))),
            ("#####################...", (0, 0, Some(7))),
        ] {
            let streak = streak_of(days.chars().map(|day| day == '#'));
            let found = (streak.days, streak.spare_days(), streak.days_to_next_spare());
            assert_eq!(found, expected, "{days}");
        }
    }

    #[test]
    fn one_more_day_of_play_never_shortens_a_streak() {
        for case in 0..2_000 {
            let mut random = RandomStream::new(0, "streaks", case);
            let mut days = Vec::from_iter((0..60).map(|_| random.below(9) > 0));
            let before = streak_of(days.clone());
            days[random.below(60)] = true;
            let after = streak_of(days);
            assert!(after.days >= before.days && after.credit >= before.credit, "{case}");
        }
    }
}
