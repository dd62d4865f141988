//! What the end of a run offers: how it stands, and trying again from before the crash.

use engine::Mode;

use super::*;
use crate::SplitTime;
use crate::profile::Suggestion;

const SMALL: &str = "?size=8x8&speed=manual&seed=1";

fn crashed(link: &str, apples: u32) -> Tab {
    let mut tab = Tab::open(link);
    tab.eat(apples);
    tab.crash();
    tab
}

#[test]
fn the_gap_is_to_the_best_before_this_run() {
    let mut tab = crashed(SMALL, 3);
    assert_eq!(tab.run().gap_to_best(), None);
    let gaps = [1, 3, 6].map(|apples| {
        tab.apply(GameIntent::Restart);
        tab.eat(apples);
        tab.crash();
        tab.run().gap_to_best().unwrap()
    });
    assert_eq!(
        gaps,
        ["2 short of your best of 4", "The same as your best", "3 more than your best of 4"]
    );
}

#[test]
fn splits_are_set_against_those_of_the_best_other_run() {
    let mut tab = crashed(SMALL, 7);
    let [SplitTime { apples: 5, own: first, best: None }] =
        tab.run().split_times(&tab.parts.profile)[..]
    else {
        panic!("{:?}", tab.run().split_times(&tab.parts.profile));
    };
    tab.apply(GameIntent::Restart);
    tab.go(&[Up, Left, Down, Right]);
    tab.eat(5);
    let own = tab.steps().into();
    tab.eat(5);
    tab.crash();
    let splits = tab.run().split_times(&tab.parts.profile);
    assert_eq!(splits[0], SplitTime { apples: 5, own, best: Some(first) });
    assert_eq!((splits[1].apples, splits[1].best), (10, None));
}

#[test]
fn rewinding_a_crash_goes_back_to_an_escape_route_as_practice() {
    let mut tab = crashed("?size=8x8&seed=1", 4);
    let (steps, best) = (tab.steps(), tab.best_scores());
    tab.apply(RunIntent::Rewind);
    assert_eq!((tab.status(), tab.steps(), tab.open_dialog()), (Status::Paused, steps - 1, None));
    assert!(tab.replay().is_practice && tab.announcement().contains("way out"));

    let ways = Vec::from_iter(tab.escape_steps().iter().map(|&(way, _)| way));
    assert_eq!((tab.route().len(), ways.len()), (8, 8));
    tab.go(&ways[..3]);
    assert_eq!((tab.status(), tab.route().len()), (Status::Playing, 5));
    tab.go(&ways[3..]);
    assert_eq!((tab.status(), tab.route(), tab.best_scores()), (Status::Playing, vec![], best));
}

#[test]
fn resuming_takes_the_escape_route_and_not_the_way_of_the_crash() {
    let mut tab = crashed("?size=8x8&seed=1", 2);
    tab.apply(RunIntent::Rewind);
    tab.apply(GameIntent::Proceed);
    tab.wait(1);
    assert_eq!(tab.status(), Status::Playing);
}

#[test]
fn an_escape_route_of_any_crash_can_be_lived_through() {
    for (seed, twists) in ["none", "mines", "portal", "statue", "twin", "spikes"].iter().enumerate()
    {
        let mut tab = crashed(&format!("?size=9x9&speed=manual&seed={seed}&twists={twists}"), 6);
        tab.apply(RunIntent::Rewind);
        let ways = Vec::from_iter(tab.escape_steps().iter().map(|&(way, _)| way));
        tab.go(&ways);
        assert!(ways.len() >= 8 && tab.status() == Status::Playing, "{twists}");
    }
}

#[test]
fn apples_in_quick_succession_make_a_streak_and_dawdling_ends_it() {
    let mut tab = Tab::open("?size=8x8&speed=manual&seed=1&twists=wrap");
    tab.eat(2);
    assert_eq!(tab.moment().map(|moment| (moment.combo, moment.points)), Some((1, 1)));
    let way = tab.heading();
    for _ in 0..4 {
        tab.go(&[way.clockwise(), way.opposite(), way.anticlockwise(), way]);
    }
    tab.eat(1);
    assert_eq!(tab.moment().map(|moment| moment.combo), Some(0));
}

#[test]
fn suggestions_take_turns_and_end_once_everything_has_been_tried() {
    let suggestion = |tab: &Tab| tab.parts.profile.suggestion(tab.source());
    let mut tab = crashed(SMALL, 0);
    assert_eq!(suggestion(&tab), Some(Suggestion::Quest));
    tab.apply(GameIntent::Restart);
    tab.crash();
    assert_eq!(suggestion(&tab), Some(Suggestion::Daily));

    let mut seen = Vec::new();
    while let Some(idea) = suggestion(&tab) {
        assert!(!seen.contains(&idea), "{idea:?} has been tried");
        seen.push(idea);
        let link = match idea {
            Suggestion::Quest => "?quest=2".into(),
            Suggestion::Daily => "?daily=today".into(),
            Suggestion::Versus => "?mode=versus".into(),
            Suggestion::Twists => "?twists=wrap".into(),
            Suggestion::Mode(mode) => format!("?mode={}", mode.name()),
            Suggestion::Editor => break,
        };
        let mut other = tab.open_another(&link);
        other.follow(&[other.heading()]);
    }
    assert_eq!(seen.len(), 4 + (Mode::SOLO.len() - 1) + 1);
    let trial = Source::trial(&Source::Quest(1).scenario(), SketchId::new(1));
    assert_eq!(tab.parts.profile.suggestion(trial), None);
}

#[test]
fn a_win_belongs_to_whoever_won_it() {
    let mut tab = Tab::open("?size=5x5&autopilot=1");
    tab.wait(2_000);
    assert_eq!((tab.status(), &*tab.win_headline()), (Status::Won, "The autopilot wins!"));
    tab.paste(&format!("#replay={}", tab.code()));
    assert_eq!(tab.banner_of(Cue::Win), "A win!");
}

#[test]
fn a_game_whose_last_apple_cannot_be_eaten_can_be_finished() {
    let mut tab = Tab::open("?size=5x5&speed=30&apples=2&twists=crates&seed=6797&autopilot=1");
    assert!(!tab.run().can_finish());
    tab.wait(1_000);
    assert_eq!((tab.status(), tab.run().can_finish()), (Status::Playing, true));
    tab.insist(RunIntent::Finish);
    assert_eq!((tab.status(), tab.open_dialog()), (Status::Over, Some(OpenDialog::Result)));
}

#[test]
fn a_level_for_two_names_its_winner() {
    let text = "Dragon Snake level 1\ngoal: rivals\nspeed: 150\nA: person right 1\nB: person left 1\n\n\
        . A . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . B .\n. . . . . . .\n";
    let level = engine::level::Level::from_text(text).unwrap();
    let mut replay = engine::Replay::of(engine::Scenario::of_level(level).unwrap(), 0);
    replay.push_all(&[Some(Up), Some(Left), None, None]);
    let mut tab = Tab::open(&format!("#replay={}", replay.to_code().unwrap()));
    for _ in 0..10 {
        tab.go(&[Up]);
    }
    assert_eq!((tab.status(), &*tab.win_headline()), (Status::Won, "Player 2 wins!"));
    let stored = crate::profile::MatchScore::of_code(&tab.code()).unwrap();
    assert_eq!(stored.winner().as_deref(), Some("Player 2 won."));
}
