use play::profile::Streak;
use play::{Date, Medal, Profile, daily};
use words::t;

use crate::browser::unix_millis;

/// The name of a daily game, such as "Daily #73".
pub fn name(date: Date) -> String {
    match daily::number(date) {
        Some(number) => t!(daily_name, number),
        None => t!(labels_title_daily, date = date.to_string()),
    }
}

/// The time until the next daily game. Nothing counts it down, since a page at rest runs no timer.
pub fn time_to_next() -> String {
    let minutes = Date::minutes_to_midnight(unix_millis());
    t!(daily_next_game, hours = minutes / 60, minutes = minutes % 60)
}

/// How the streak stands today. Only a game without help adds to it.
pub fn streak(profile: &Profile, today: Date) -> String {
    match profile.streak_on(today, today) {
        Streak::Kept(days) => t!(daily_streak, days),
        Streak::AtStake(0) | Streak::Missed => t!(daily_streak_to_start),
        Streak::AtStake(days) => t!(daily_streak_at_stake, days),
    }
}

pub fn medal_name(medal: Medal) -> String {
    match medal {
        Medal::Bronze => t!(daily_medal_bronze),
        Medal::Silver => t!(daily_medal_silver),
        Medal::Gold => t!(daily_medal_gold),
    }
}
