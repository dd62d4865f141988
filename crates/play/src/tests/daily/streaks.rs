//! Spare days, and a streak that runs across both recipes.

use super::*;

/// Plays a day for each `1` and `2` by that recipe, and misses one for each dot.
fn live(tab: &Tab, days: &str) {
    for day in days.chars() {
        match day {
            '1' => tab.open_another("?daily=today").go(&[Right]),
            '2' => tab.open_another("?day=today").go(&[Right]),
            _ => {}
        }
        pass_days(1);
    }
}

#[test]
fn a_spare_day_carries_a_streak_over_one_missed_day_of_either_recipe() {
    use StreakDay::{AtStake, Kept, Missed, Spared};

    let tab = Tab::open("");
    live(&tab, "1111222.2");
    assert_eq!(tab.streak(), 8);
    live(&tab, ".2");
    let days = tab.parts.profile.streak_from(date("2026-01-21"), date("2026-01-26"));
    assert_eq!(Vec::from_iter(days), [Kept(7), Spared(7), Kept(8), Missed, Kept(1), AtStake(1)]);
}

#[test]
fn two_spare_days_are_the_most_and_the_longest_streak_counts_them() {
    let tab = Tab::open("");
    live(&tab, "22222222222222222222222..2");
    assert_eq!(tab.streak(), 24);
    live(&tab, "...2");
    assert_eq!((tab.streak(), tab.parts.profile.longest_streak()), (1, 24));
}

#[test]
fn days_played_in_two_browsers_make_one_streak() {
    let (mut phone, mut laptop) = (Tab::open(""), Tab::open(""));
    live(&phone, "1111");
    live(&laptop, "222.2");
    assert_eq!((phone.streak(), laptop.streak()), (0, 1));
    phone.import(&laptop.export());
    assert_eq!(phone.streak(), 8);
}

#[test]
fn a_spare_day_is_news_on_the_day_that_earns_it_and_the_day_after_its_use() {
    let tab = Tab::open("");
    live(&tab, "2222222.22");
    let news = |day| {
        let today = tab.parts.profile.streak_today(date(day));
        (today.has_earned_spare, today.has_used_spare)
    };
    let days = ["2026-01-20", "2026-01-21", "2026-01-22", "2026-01-23", "2026-01-24"];
    let none = (false, false);
    assert_eq!(days.map(news), [none, (true, false), none, (false, true), none]);
}
