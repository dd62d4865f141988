//! The table of the friends who have sent their run of a daily game.

use engine::Replay;

use super::challenges::{named, shared_by};
use super::golden::storage_of;
use super::*;
use crate::friends::{FriendRun, FriendsTable, Row, within_limits};

const GAME: &str = "?daily=2026-01-15";
const STORED: &str = include_str!("../../../../tests/fixtures/storage-friends.txt");
const BACKUP: &str = include_str!("../../../../tests/fixtures/backup-friends.json");

fn daily_of(query: &str) -> Daily {
    Source::from_query(&query[1..]).unwrap().daily().unwrap()
}

/// The link of a friend who has eaten that many apples, and then given up.
fn link(game: &str, name: &str, apples: u32) -> String {
    let mut tab = named(Tab::open(game), name);
    tab.eat(apples);
    shared_by(&tab)
}

fn table_of(tab: &Tab, game: &str) -> FriendsTable {
    let (profile, daily) = (&tab.parts.profile, daily_of(game));
    let mut table = FriendsTable::new(profile.friend_runs(daily), profile.result_of(daily));
    while !table.is_complete() {
        table.work(tab::now);
    }
    table
}

/// Such as "1 Ann 5".
fn lines(rows: &[Row]) -> Vec<String> {
    let line = |row: &Row| {
        let name = match &row.friend {
            Some(run) => run.replay.by.as_ref().map_or("?", PlayerName::as_str),
            None => "you",
        };
        format!("{} {name} {}", row.place, row.score.map_or("-".into(), |it| it.to_string()))
    };
    rows.iter().map(line).collect()
}

fn table(tab: &Tab) -> Vec<String> {
    lines(table_of(tab, GAME).rows())
}

fn opened(links: &[String]) -> Tab {
    let mut tab = Tab::open("");
    links.iter().for_each(|link| tab.paste(link));
    tab
}

#[test]
fn links_build_the_table_with_the_players_result_in_it() {
    let tab = opened(&[link(GAME, "Ann", 3), link(GAME, "", 5), link(GAME, "Bo", 3)]);
    assert_eq!(table(&tab), ["1 ? 6", "2 Ann 4", "2 Bo 4"]);
    let mut tab = tab.close_and_open(GAME);
    tab.eat(1);
    tab.insist(GameIntent::Restart);
    assert_eq!(table(&tab), ["1 ? 6", "2 Ann 4", "2 Bo 4", "4 you 2"]);
    assert_eq!(lines(&table_of(&tab, GAME).leading_rows(3)), ["1 ? 6", "2 Ann 4", "4 you 2"]);
}

#[test]
fn a_later_try_is_marked_and_ranks_after_every_result() {
    let mut ann = named(Tab::open(GAME), "Ann");
    ann.eat(1);
    let first = shared_by(&ann);
    ann.insist(GameIntent::Restart);
    ann.eat(5);
    let tab = opened(&[shared_by(&ann), first, link(GAME, "Bo", 3)]).close_and_open("");
    assert_eq!(table(&tab), ["1 Bo 4", "2 Ann 2", "3 Ann 6"]);
    let marks = Vec::from_iter(table_of(&tab, GAME).rows().iter().map(Row::is_later_try));
    assert_eq!(marks, [false, false, true]);
}

#[test]
fn each_game_has_its_own_table_and_other_games_have_none() {
    let games = ["?day=2026-01-15", GAME, "?day=2026-01-14"];
    let tab = opened(&["?seed=1", games[2], games[0], games[1]].map(|game| link(game, "Ann", 1)));
    assert_eq!(tab.parts.profile.days_with_friends(), games.map(daily_of));
    assert!(games.iter().all(|game| table_of(&tab, game).rows().len() == 1));
}

#[test]
fn a_run_is_there_once_and_two_friends_may_share_a_name() {
    let (ann, nameless) = (link(GAME, "Ann", 3), link(GAME, "", 3));
    let tab = opened(&[nameless.clone(), ann.clone(), ann, nameless, link(GAME, "Ann", 1)]);
    assert_eq!(table(&tab), ["1 Ann 4", "2 Ann 2"]);
}

#[test]
fn ones_own_link_practice_and_a_damaged_link_add_nothing() {
    let mut helped = Tab::open(GAME);
    helped.apply(RunIntent::ToggleHints);
    helped.eat(2);
    let mut tab = named(Tab::open(GAME), "Ann");
    tab.eat(1);
    let (own, cut) = (shared_by(&tab), link(GAME, "Bo", 2).replace("&by", "A&by"));
    tab.insist(GameIntent::Restart);
    for link in [own.replace("&by=Ann", ""), own, shared_by(&helped), cut] {
        tab.paste(&link);
    }
    assert_eq!(table(&tab), ["1 you 2"]);
}

#[test]
fn a_run_can_be_raced_from_the_table() {
    let mut tab = opened(&[link(GAME, "Ann", 3)]).close_and_open("");
    let run = tab.parts.profile.friend_runs(daily_of(GAME)).remove(0);
    tab.apply(PickIntent::RaceShared(run.replay));
    assert_eq!((tab.address(), tab.ghost_score()), (GAME, Some(4)));
    assert_eq!(tab.run().friend_name().unwrap(), "Ann");
}

#[test]
fn a_removed_run_stays_away_until_its_link_is_opened_again() {
    let ann = link(GAME, "Ann", 3);
    let mut tab = Tab::open(&ann);
    let other = tab.open_another(&link(GAME, "Bo", 1));
    let id = table_of(&tab, GAME).rows()[0].friend.as_ref().unwrap().id;
    tab.show(&[Screen::Menu, Screen::Calendar]);
    tab.insist(NavigationIntent::Ask(Question::RemoveFriendRun(id)));
    tab.traverse(-2);
    let mut tab = tab.reload();
    assert!(tab.viewing().is_some());
    assert_eq!([table(&tab), table(&other)], [["1 Bo 2"]; 2]);
    tab.paste(&ann);
    assert_eq!(table(&other), ["1 Ann 4", "2 Bo 2"]);
}

#[test]
fn the_runs_that_were_opened_last_are_kept() {
    let nameless = link(GAME, "", 1);
    let tab = opened(&Vec::from_iter((0..32).map(|number| format!("{nameless}&by={number}"))));
    assert_eq!(table(&tab), Vec::from_iter((2..32).map(|number| format!("1 {number} 2"))));

    let games = Vec::from_iter((1..=16).map(|day| format!("?daily=2025-03-{day:02}")));
    let tab = opened(&Vec::from_iter(games.iter().rev().map(|game| link(game, "Ann", 1))));
    let days = Vec::from_iter(games[..14].iter().rev().map(|game| daily_of(game)));
    assert_eq!(tab.parts.profile.days_with_friends(), days);

    let long = |time| {
        let replay = SharedReplay::nameless(format!("{time:010000}"));
        FriendRun::new(daily_of(GAME), replay, time)
    };
    let kept = within_limits((0..20).map(long).collect());
    assert_eq!(Vec::from_iter(kept.iter().map(|run| run.time)), Vec::from_iter((8..20).rev()));
}

#[test]
fn a_run_that_is_too_long_still_plays_and_says_why_it_is_left_out() {
    let circles = |date: Date| {
        let source = Source::from_query(&format!("daily={date}")).unwrap();
        let mut replay = Replay::of(source.scenario(), source.seed().unwrap());
        let mut game = replay.start();
        for way in [Up, Right, Down, Left].into_iter().cycle().take(20_001) {
            game.step(Some(way));
            replay.push(way);
            game.outcome().is_none().then_some(())?;
        }
        replay.to_code().ok()
    };
    let code =
        std::iter::successors(Date::parse("2026-01-15"), |date| date.previous()).find_map(circles);
    let mut tab = Tab::open(&format!("#replay={}", code.unwrap()));
    while tab.is_loading() {
        tab.tick();
    }
    tab.assert_notice("too long for your table");
    assert!(tab.viewing().is_some() && tab.parts.profile.days_with_friends().is_empty());
}

#[test]
fn full_storage_keeps_the_table_for_the_visit_and_costs_no_replay() {
    let mut tab = Tab::open("");
    (1..6).for_each(|apples| _ = tab.play_a_game(apples));
    let (before, bytes) = (tab.stored(), tab.storage.contents().bytes());
    tab.storage.contents().quota = Some(bytes);
    tab.paste(&link(GAME, "Ann", 3));
    assert_eq!((table(&tab), tab.stored()), (vec!["1 Ann 4".into()], before));
    assert!(tab.parts.notices.all().iter().any(|notice| notice.topic == Topic::Storage));

    tab.storage.contents().quota = None;
    assert_eq!(table(&tab.close_and_open("")), ["1 Ann 4"]);
}

#[test]
fn a_backup_adds_its_friends_to_those_that_are_here() {
    let backup = opened(&[link(GAME, "Ann", 3), link(GAME, "Bo", 2)]).export();
    let mut tab = opened(&[link(GAME, "Bo", 2), link(GAME, "Cy", 1)]);
    tab.import(&backup);
    assert_eq!(table(&tab), ["1 Ann 4", "2 Bo 3", "3 Cy 2"]);
    fuzzing::backup(&tab.export());
}

#[test]
fn a_backup_can_claim_no_score() {
    let code = |link: &str| link["#replay=".len()..].to_owned();
    let (honest, easier) = (link(GAME, "", 1), link("?seed=1", "", 9));
    let backup = opened(&[format!("{honest}&by=Ann")]).export();
    for (forged, line) in [
        (backup.replace(r#""by""#, r#""score":99,"by""#), "1 Ann 2"),
        (backup.replace(&code(&honest), &code(&easier)), "1 Ann -"),
        (backup.replace(&code(&honest), "99"), "1 Ann -"),
    ] {
        let mut tab = Tab::open("");
        tab.import(&forged);
        assert_eq!(table(&tab), [line]);
    }
}

#[test]
fn a_name_or_a_run_that_cannot_be_read_is_reported_and_kept() {
    for entry in [r#"player {"version":2}"#, r#"friend:7 {"version":2}"#] {
        let mut tab = Tab::open_with(&storage_of(entry), "");
        tab.assert_notice("newer version");
        tab.apply(NameIntent::Set("Bo".into()));
        tab.paste(&link(GAME, "Ann", 1));
        assert_eq!(
            (table(&tab), tab.parts.profile.name()),
            (vec!["1 Ann 2".into()], PlayerName::new("Bo"))
        );
        assert!(tab.stored().values().any(|value| value == r#"{"version":2}"#));
    }
}

#[test]
fn a_stored_name_table_and_race_read_as_they_always_did() {
    let mut restored = Tab::open("");
    restored.import(BACKUP);
    for storage in [storage_of(STORED), restored.storage] {
        let tab = Tab::open_with(&storage, GAME);
        assert_eq!(tab.parts.profile.name(), PlayerName::new("Zoë 🐲"));
        assert_eq!(table(&tab), ["1 Ann 4", "2 ? 2", "3 you 1"]);
        assert_eq!((tab.run().friend_name().unwrap(), tab.notices()), ("Ann".into(), "".into()));
    }
    STORED.lines().for_each(fuzzing::stored);
    fuzzing::backup(BACKUP);
}

#[test]
fn ones_own_link_adds_nothing_after_a_change_of_name() {
    for name in ["Bo", ""] {
        let mut tab = named(Tab::open(GAME), "Ann");
        tab.eat(1);
        let own = shared_by(&tab);
        tab.insist(GameIntent::Restart);
        let mut tab = named(tab, name);
        tab.paste(&own);
        assert_eq!(table(&tab), ["1 you 2"]);
    }
}

#[test]
fn the_address_of_a_later_try_keeps_its_mark() {
    let later = link(GAME, "Ann", 2) + "&try=later";
    assert!(Tab::open(&later).address().ends_with("&by=Ann&try=later"));

    let mut tab = Tab::open("?mode=chase");
    tab.paste(&later);
    tab.traverse(-1);
    assert!(!tab.address().contains("#replay"), "{}", tab.address());
}

#[test]
fn the_sentence_round_a_link_is_no_part_of_its_name_or_its_mark() {
    let (ann, bo) = (link(GAME, "Ann", 2), link(GAME, "<Bo>", 3));
    let tab = opened(&[ann + ".", bo + "&try=later).", link(GAME, "Cy", 4) + "&try=later%3E"]);
    assert_eq!(table(&tab), ["1 Ann 3", "2 Cy 5", "3 <Bo> 4"]);
}
