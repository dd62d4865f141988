//! Which try a run is, and which is the day's result.

use engine::replay::Playback;

use super::*;
use crate::navigation::Question;

const TODAY: &str = "?day=2026-01-15";

fn try_number(tab: &Tab) -> Option<usize> {
    tab.own_records().tries.number_of(tab.run().id())
}

fn is_shared_as_later_try(tab: &Tab) -> bool {
    tab.parts.profile.fragment_for(&tab.code(), tab.today()).ends_with("&try=later")
}

fn result_code(tab: &Tab) -> String {
    tab.parts.profile.result_of(tab.source().daily().unwrap()).unwrap().replay
}

#[test]
fn the_first_try_stays_the_result_with_its_replay_however_many_better_ones_follow() {
    let mut tab = Tab::open(TODAY);
    assert_eq!(result(&tab), None);
    let first = tab.play_a_game(0);
    for number in 2..=102 {
        tab.eat(1);
        assert_eq!(try_number(&tab), (number <= 100).then_some(number));
        tab.insist(GameIntent::Restart);
    }
    assert!(tab.top_score() > first);
    assert_eq!(result(&tab), Some((1, first, true)));
    assert_eq!(u64::from(Playback::open(&result_code(&tab)).unwrap().final_score()), first);
    tab.paste(&format!("#replay={}", result_code(&tab)));
    assert_eq!(tab.parts.profile.days_with_friends(), []);
}

#[test]
fn restarting_or_taking_a_hint_ends_the_first_try_where_it_stands() {
    let ways: [fn(&mut Tab); 2] =
        [|tab| tab.insist(GameIntent::Restart), |tab| tab.insist(RunIntent::ToggleHints)];
    for give_up in ways {
        let mut tab = Tab::open(TODAY);
        tab.eat(1);
        let score = tab.score();
        give_up(&mut tab);
        assert_eq!(result(&tab), Some((1, score, true)));
        tab.insist(GameIntent::Restart);
        tab.eat(2);
        assert_eq!(try_number(&tab), Some(2));
    }
}

#[test]
fn a_reload_or_a_second_tab_goes_on_with_the_same_try() {
    let mut tab = Tab::open(TODAY);
    tab.go(&[Right]);
    let mut tab = tab.reload();
    tab.apply(GameIntent::Proceed);
    tab.eat(1);
    let mut other = tab.close_and_open(TODAY);
    other.apply(GameIntent::Proceed);
    other.crash();
    assert_eq!(result(&other), Some((1, other.score(), true)));
    assert_eq!(other.own_records().tries.count(), 1);
}

#[test]
fn a_first_try_that_is_left_unfinished_is_still_the_result() {
    let mut first = Tab::open(TODAY);
    let mut second = first.open_another(TODAY);
    first.go(&[Right]);
    second.eat(2);
    second.crash();
    assert_eq!((try_number(&second), result(&second)), (Some(2), Some((1, 1, false))));
    assert!(is_shared_as_later_try(&second));
    first.crash();
    assert_eq!(result(&second), Some((1, first.score(), true)));
}

#[test]
fn a_rewind_is_no_new_try_and_changes_no_result() {
    let mut tab = Tab::open(TODAY);
    tab.crash();
    let (score, code) = (tab.score(), tab.code());
    tab.apply(RunIntent::Rewind);
    tab.apply(GameIntent::Proceed);
    tab.eat(2);
    tab.crash();
    assert_eq!((result(&tab), result_code(&tab)), (Some((1, score, true)), code));
    assert_eq!(tab.own_records().tries.next_number(), Some(2));
}

#[test]
fn practice_uses_up_a_try_but_is_no_result_and_watching_is_neither() {
    let mut tab = Tab::open(TODAY);
    tab.open_another("?day=today&autopilot=1").wait(5);
    tab.apply(RunIntent::ToggleHints);
    tab.play_a_game(1);
    assert_eq!(result(&tab), None);
    let score = tab.play_a_game(2);
    assert_eq!(result(&tab), Some((2, score, true)));
}

#[test]
fn a_race_against_a_friend_can_be_the_first_try() {
    let mut friend = Tab::open(TODAY);
    friend.eat(2);
    friend.crash();
    let mut tab = Tab::open(&format!("{TODAY}#replay={}", friend.code()));
    tab.wait(5);
    tab.race(&friend.code());
    tab.eat(1);
    tab.crash();
    assert_eq!(result(&tab), Some((1, tab.score(), true)));
}

#[test]
fn removing_the_first_try_lets_no_other_take_its_place() {
    let mut tab = Tab::open(TODAY);
    let first = tab.run().id();
    tab.play_a_game(0);
    tab.insist(NavigationIntent::Ask(Question::Remove(first, tab.source().into())));
    tab.eat(1);
    tab.crash();
    assert_eq!((try_number(&tab), result(&tab)), (Some(2), None));
    assert!(is_shared_as_later_try(&tab));
}

#[test]
fn of_two_browsers_the_try_that_began_first_is_the_result_in_both() {
    let (mut phone, mut laptop) = (Tab::open(TODAY), Tab::open(TODAY));
    phone.go(&[Right]);
    for apples in 1..=6 {
        laptop.play_a_game(apples);
    }
    let first = phone.play_a_game(0);
    let files = [phone.export(), laptop.export()];
    for tab in [&mut phone, &mut laptop] {
        files.iter().chain(&files).for_each(|file| tab.import(file));
        assert_eq!((result(tab), tab.own_records().tries.count()), (Some((1, first, true)), 7));
        assert!(Playback::open(&result_code(tab)).is_ok());
    }
}
