//! The daily game: opening it, and the day on which it counts.

mod recipes;
mod stored;
mod streaks;
mod tries;

use super::*;
use crate::daily::{Daily, Recipe, StreakDay};

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

/// The try, the score and whether it is finished, of the result of the daily game on the board.
fn result(tab: &Tab) -> Option<(usize, u64, bool)> {
    let result = tab.parts.profile.result_of(tab.source().daily().unwrap())?;
    Some((result.try_number, result.score, result.is_finished))
}

fn play_on(tab: &Tab, date: &str) -> Tab {
    let mut tab = tab.open_another(&format!("?day={date}"));
    tab.go(&[Right]);
    tab
}

#[test]
fn a_streak_grows_by_the_day_and_lasts_until_a_day_is_missed() {
    let tab = Tab::open("");
    for streak in 1..=3 {
        assert_eq!(tab.streak(), streak - 1);
        assert_eq!(play_on(&tab, "today").streak(), streak);
        pass_days(1);
    }
    pass_days(1);
    assert_eq!(tab.streak(), 0);
}

#[test]
fn only_playing_for_real_on_the_day_counts_for_the_streak() {
    let tab = play_on(&Tab::open("?day=today"), "2026-01-14");
    play_on(&tab, "2026-01-16");
    tab.open_another("?day=today&autopilot=1").wait(5);
    assert_eq!(tab.streak(), 0);
    pass_days(1);
    assert_eq!(tab.streak(), 0);
}

#[test]
fn a_daily_game_has_its_own_records_and_is_not_the_last_source() {
    let mut tab = Tab::open("?day=today");
    tab.eat(1);
    assert!(tab.open_another("?day=2026-01-15").top_score() > 1);
    assert_eq!(tab.open_another(&Source::fresh(tab.source().rules()).query()).top_score(), 0);
    assert_eq!(tab.close_and_open("").source(), Source::default());
}

#[test]
fn after_midnight_a_reload_or_play_again_knows_that_the_day_is_over() {
    let returns: [fn(Tab) -> Tab; 2] = [Tab::reload, |mut tab| {
        tab.insist(GameIntent::Restart);
        tab
    }];
    for come_back in returns {
        let tab = play_on(&Tab::open(""), "today");
        assert!(!tab.is_another_day());
        pass_days(1);
        let mut tab = come_back(tab);
        assert!(tab.is_another_day());
        tab.apply(PickIntent::Today);
        tab.go(&[Right]);
        assert_eq!((tab.is_another_day(), tab.streak()), (false, 2));
        pass_days(2);
    }
}

#[test]
fn a_future_date_is_refused_in_the_menu_but_opens_from_a_link() {
    for (date, words) in
        [("2026-01-16", "not out yet"), ("", "Pick a date"), ("1969-12-31", "1970")]
    {
        let mut tab = Tab::open("");
        tab.show(&[Screen::Menu]);
        tab.apply(PickIntent::Date(date.into()));
        tab.assert_notice(words);
        assert_eq!(tab.screen(), Screen::Menu);
    }
    assert_eq!(Tab::open("?day=2026-01-16").source().date(), Date::parse("2026-01-16"));
}

#[test]
fn a_day_with_only_practice_is_still_at_stake_and_each_day_has_its_own_streak() {
    let first = play_on(&Tab::open(""), "today");
    pass_days(1);
    let mut tab = first.open_another("?day=today");
    tab.apply(RunIntent::ToggleHints);
    tab.go(&[Right, Right]);
    let on = |date| tab.parts.profile.streak_on(Date::parse(date).unwrap(), tab.today());
    assert_eq!(on("2026-01-16"), StreakDay::AtStake(1));

    let mut fair = tab.open_another("?day=today");
    fair.insist(GameIntent::Restart);
    fair.go(&[Right]);
    let days = ["2026-01-14", "2026-01-15", "2026-01-16"];
    assert_eq!(days.map(on), [StreakDay::Missed, StreakDay::Kept(1), StreakDay::Kept(2)]);
}
