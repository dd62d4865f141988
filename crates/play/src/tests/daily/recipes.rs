//! What the two recipes make of ten years of dates.

use std::collections::BTreeSet;

use art::wardrobe::{Category, Picks};
use engine::{Game, Replay, Tile};

use super::*;
use crate::Medal;

const DAYS: &str = include_str!("../../../../../tests/fixtures/days.txt");

fn ten_years(recipe: Recipe) -> Vec<Daily> {
    let dates = (date("2026-01-01").number()..=date("2035-12-31").number()).map(Date::numbered);
    dates.map(|date| Daily { date, recipe }).collect()
}

fn world(daily: Daily) -> &'static str {
    daily.outfit(&Picks::default()).world.item.name
}

#[test]
fn dates_give_the_games_medals_and_worlds_that_they_always_did() {
    for row in DAYS.lines().filter(|line| !line.starts_with('#')) {
        let (day, expected) = row.split_once(' ').unwrap();
        let daily = Source::from_query(&format!("day={day}")).and_then(Source::daily).unwrap();
        let game = Source::fresh(daily.rules()).with_seed(Some(daily.seed())).query();
        let [bronze, silver, gold] = Medal::ALL.map(|medal| medal.target(daily));
        assert_eq!(format!("{game} {bronze} {silver} {gold} {}", world(daily)), expected, "{day}");
    }
}

#[test]
fn every_daily_game_has_a_fair_start_and_rising_medals() {
    for daily in Recipe::ALL.into_iter().flat_map(ten_years) {
        let game = Game::new(daily.rules(), daily.seed());
        assert!(game.step_millis().is_some_and(|millis| millis >= 120), "{daily:?}");
        assert!(!game.board().apples().is_empty() && !game.is_endless(), "{daily:?}");
        let board = game.board();
        let ahead = std::iter::successors(Some(board.head()), |&cell| board.neighbour(cell, Right));
        let room = ahead.take(4).filter(|&cell| board.tile(cell) != Tile::Block).count();
        assert_eq!(room, 4, "{daily:?}");
        let [bronze, silver, gold] = Medal::ALL.map(|medal| medal.target(daily));
        assert!(2 < bronze && bronze < silver && silver < gold, "{daily:?}");
    }
}

#[test]
fn the_first_recipe_varies_from_day_to_day() {
    let days = ten_years(Recipe::First);
    let rules = BTreeSet::from_iter(days.iter().map(|day| Source::fresh(day.rules()).query()));
    let seeds = BTreeSet::from_iter(days.iter().map(|day| day.seed()));
    let repeats = days.windows(2).filter(|pair| pair[0].rules() == pair[1].rules()).count();
    assert_eq!(seeds.len(), days.len());
    assert!(rules.len() > 2_000 && repeats < 5, "{} sets, {repeats} repeats", rules.len());
}

#[test]
fn no_weekday_shares_a_twist_with_the_next_and_any_quarter_has_27() {
    let days = ten_years(Recipe::Second);
    let mut of_weekday = [0; 7];
    for day in &days {
        of_weekday[day.date.weekday() as usize] |= day.rules().twists.bits();
    }
    for weekday in 0..7 {
        assert_eq!(of_weekday[weekday] & of_weekday[(weekday + 1) % 7], 0, "{weekday}");
    }
    for quarter in days.chunks_exact(91) {
        let twists = quarter.iter().fold(0, |all, day| all | day.rules().twists.bits());
        assert_eq!(twists.count_ones(), 27);
    }
}

#[test]
fn each_day_has_another_world_and_is_faster_until_monday() {
    for pair in ten_years(Recipe::Second).windows(2) {
        let [before, after] = [pair[0], pair[1]].map(|day| day.rules().speed.millis());
        assert_eq!(after < before, pair[1].date.weekday() > 0, "{pair:?}");
        assert!(world(pair[0]) != world(pair[1]) && world(pair[0]) != "plain", "{pair:?}");
    }
}

#[test]
fn only_the_second_recipe_overrules_the_players_world() {
    let mut picks = Picks::default();
    picks.set(Category::Worlds, "plain");
    let worlds = Daily::all_on(date("2026-12-29")).map(|day| day.outfit(&picks).world.item.name);
    assert_eq!(worlds, ["plain", "meadow"]);
}

#[test]
fn a_replay_tells_its_date_and_recipe() {
    let today = date("2026-01-15");
    for (day, is_out) in [("1970-01-01", true), ("2026-01-16", true), ("2026-01-17", false)] {
        for daily in Daily::all_on(date(day)) {
            let replay = Replay::of(daily.rules().into(), daily.seed());
            assert_eq!(Daily::of_replay(&replay, today), is_out.then_some(daily));
            let other_rules = Replay::of(Source::default().scenario(), daily.seed());
            let other_seed = Replay::of(daily.rules().into(), daily.seed() ^ 1 << 40);
            assert_eq!([other_rules, other_seed].map(|it| Daily::of_replay(&it, today)), [None; 2]);
        }
    }
}

#[test]
fn links_open_either_recipe_and_the_screens_the_second() {
    for (link, address, notice) in [
        ("?day=TODAY", "?day=2026-01-15", ""),
        ("?day=2024-02-29", "?day=2024-02-29", ""),
        ("?day=today&speed=slow", "?day=2026-01-15", "other rules were left out"),
        ("?day=today&daily=2026-01-01", "?daily=2026-01-01", "other rules were left out"),
        ("?day=2026-02-30", "?mode=classic", "The link's day cannot be “2026-02-30”"),
    ] {
        let tab = Tab::open(link);
        assert_eq!(tab.parts.navigation.link_to_board(&tab.bookmark()), address);
        assert_eq!(tab.notices().is_empty(), notice.is_empty(), "{link}");
        tab.assert_notice(notice);
    }
    let mut tab = Tab::open("?daily=today");
    tab.apply(PickIntent::Today);
    assert_eq!(tab.address(), "?day=2026-01-15");
    tab.apply(PickIntent::Date("2026-01-02".into()));
    assert_eq!(tab.address(), "?day=2026-01-02");
}

#[test]
fn each_recipe_of_a_date_has_its_own_save_records_and_races() {
    let browser = Tab::open("");
    let games = [("?daily=2026-01-15", 1), ("?day=2026-01-15", 2)].map(|(link, apples)| {
        let mut tab = browser.open_another(link);
        tab.eat(apples);
        (link, tab.score(), tab.code())
    });
    for (link, score, code) in games {
        let tab = browser.open_another(link);
        assert_eq!((tab.code(), result(&tab)), (code.clone(), Some((1, score, false))));
        let mut friend = Tab::open("");
        friend.race(&code);
        assert_eq!(friend.address(), link);
    }
    assert_eq!(browser.streak(), 1);
}
