use play::daily::{self, Streak, StreakToday};
use play::profile::DayResult;
use play::{Daily, Date, Medal, Profile};
use words::{list, t};

use crate::browser::unix_millis;

/// The name of a daily game, such as "Daily #73".
pub fn name(date: Date) -> String {
    match daily::number(date) {
        Some(number) => t!(daily_name, number),
        None => t!(labels_title_daily, date = date.label()),
    }
}

/// The time until the next daily game. Nothing counts it down, since a page at rest runs no timer.
pub fn time_to_next() -> String {
    let minutes = Date::minutes_to_midnight(unix_millis());
    t!(daily_next_game, hours = minutes / 60, minutes = minutes % 60)
}

/// How the streak stands today. Only a game without help adds to it.
pub fn streak(today: StreakToday) -> String {
    match today.streak.days {
        days if today.is_kept => t!(daily_streak, days),
        0 => t!(daily_streak_to_start),
        days => t!(daily_streak_at_stake, days),
    }
}

/// Says that a spare day was earned today or used yesterday, if one was.
pub fn spare_day_news(today: StreakToday) -> Option<String> {
    let earned = today.has_earned_spare.then(|| t!(daily_spare_earned));
    earned.or_else(|| today.has_used_spare.then(|| t!(daily_spare_used)))
}

pub fn next_spare_day(streak: Streak) -> String {
    match streak.days_to_next_spare() {
        Some(days) => t!(daily_spare_next, days),
        None => t!(daily_spare_full),
    }
}

/// Such as "First try" or "Try 3". Only so many tries have a number.
pub fn try_name(number: Option<usize>) -> String {
    number.map_or_else(|| t!(daily_later_try), |number| t!(daily_try, number))
}

/// Which try the next game is, and whether it will be the result.
pub fn next_try(profile: &Profile, daily: Daily) -> String {
    let tries = profile.records(daily).tries;
    let result = match tries.result() {
        Some(_) => profile.result_of(daily).as_ref().map(result).unwrap_or_default(),
        None => t!(daily_will_be_result),
    };
    list::details([try_name(tries.next_number()), result])
}

/// Such as "Your first try scored 12".
pub fn result(result: &DayResult) -> String {
    t!(daily_result, number = result.try_number, score = result.score)
}

pub fn medal_name(medal: Medal) -> String {
    match medal {
        Medal::Bronze => t!(daily_medal_bronze),
        Medal::Silver => t!(daily_medal_silver),
        Medal::Gold => t!(daily_medal_gold),
    }
}
