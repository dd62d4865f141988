//! Each feat is done by playing, and not by stopping just short.

use engine::{Skill, Twist};

use super::*;
use crate::computer::{Bots, Computer};
use crate::feats::Destination;
use crate::quest::QuestLevel;
use crate::quest::tests::solutions;

const SCORES: [(Measure, &str); 8] = [
    (Measure::Score, "?speed=manual&seed=1"),
    (Measure::ArcadeScore, "?mode=arcade&speed=manual&seed=1"),
    (Measure::FeastScore, "?mode=feast&speed=manual&seed=1"),
    (Measure::ArenaScore, "?mode=arena&speed=manual&seed=1"),
    (Measure::ChaseScore, "?mode=chase&speed=manual&seed=1"),
    (Measure::MazeScore, "?maze=mill&speed=manual&seed=1"),
    (Measure::BlazeScore, "?speed=blaze&seed=1"),
    (Measure::MixScore, "?twists=wrap,big,portal&speed=manual&seed=1"),
];

/// Plays to the `target` score, and another game to one apple less. Gives that one first.
fn short_and_enough(link: &str, target: u64) -> [Tab; 2] {
    let (mut short, mut enough) = (Tab::open(link), Tab::open(link));
    enough.eat_to(target);
    short.eat(enough.game().apples_eaten() - 1);
    [short, enough].map(|mut tab| {
        tab.give_up();
        tab
    })
}

#[test]
fn a_score_does_its_feat_and_one_apple_less_does_not() {
    for (measure, link) in SCORES {
        for feat in feats_in(measure) {
            let tabs = short_and_enough(link, feat.target.into());
            assert_eq!(tabs.map(|tab| tab.has_done(feat.prize)), [false, true], "{feat:?}");
        }
    }
}

#[test]
fn a_score_by_other_rules_does_not_count_for_a_mode_a_maze_a_speed_or_a_mix() {
    let mut tab = Tab::open("?speed=61&twists=wrap,big&seed=1");
    tab.eat_to(30);
    tab.give_up();
    let counted = SCORES.iter().filter(|(measure, _)| tab.best(*measure) > 0);
    assert_eq!(Vec::from_iter(counted.map(|(measure, _)| *measure)), [Measure::Score]);
}

#[test]
fn games_that_give_points_away_earn_no_score_prize_even_on_a_later_visit() {
    let mixes = ["zen", "zen,harvest", "gentle", "fire,wrap", "magnet,wrap", "bonus,harvest"];
    for twists in mixes {
        let mut tab = Tab::open(&format!("?mode=arcade&size=12x12&speed=manual&twists={twists}"));
        tab.eat_to(20);
        let mut tab = tab.reload();
        tab.show(&[Screen::Wardrobe, Screen::Board]);
        tab.give_up();
        assert!(tab.own_records().top_score >= 20, "{twists}");
        assert!(!tab.has_done("strawberry") && !tab.has_done("neon"), "{twists}");
    }
    let mut tab = Tab::open("?speed=manual&twists=harvest&seed=1");
    tab.eat_to(5);
    tab.give_up();
    assert!(tab.has_done("strawberry"));
}

#[test]
fn a_board_has_to_be_full_and_a_game_that_could_be_lost() {
    let link = "?size=6x6&speed=manual&seed=1";
    let [short, full] = short_and_enough(link, 36);
    assert_eq!((short.has_done("melon"), short.best(Measure::Filled)), (false, 97));
    assert!(full.has_done("melon"));

    let mut zen = Tab::open(&format!("{link}&twists=zen"));
    zen.eat_to(36);
    assert_eq!((zen.status(), zen.has_done("melon")), (Status::Won, false));
}

#[test]
fn twists_count_once_each_and_only_with_an_apple_eaten() {
    let mut tab = Tab::open("");
    let mut play = |query: &str, apples| {
        tab = tab.open_another(&format!("?speed=manual&seed=1&{query}"));
        tab.go(&[Up]);
        tab.eat(apples);
        tab.give_up();
        (tab.best(Measure::TwistsPlayed), tab.has_done("candy"))
    };
    assert_eq!(play("mode=chase", 1), (0, false));
    assert_eq!(play("twists=wrap", 0), (0, false));
    for (twist, count) in Twist::all().zip(1..=10) {
        assert_eq!(play(&format!("twists={}", twist.name()), 1), (count, count == 10));
    }
    assert_eq!(play("twists=wrap,big", 1), (10, true));
}

#[test]
fn fire_has_to_cut_the_tail() {
    for (turns, is_done) in [(2, false), (3, true)] {
        let mut tab = Tab::open("?twists=fire&size=30x30&speed=manual&seed=1");
        tab.eat(4);
        // The snake makes a tight ring, to whichever side its neck does not lie.
        tab.go(&[tab.heading(); 2]);
        for _ in 0..turns {
            tab.go(&[tab.heading().clockwise()]);
        }
        tab.give_up();
        assert_eq!(tab.has_done("cinder"), is_done);
    }
}

#[test]
fn creatures_and_locks_count_within_one_game() {
    for (prize, twist, event) in
        [("tide", "bonus", "bonus_caught"), ("knight", "keys", "apple_unlocked")]
    {
        let target = Feat::earning(prize).unwrap().target;
        let mut tab = Tab::open(&format!("?twists={twist}&speed=manual&seed=1"));
        for wanted in [target - 1, target - 1, target] {
            let (mut autopilot, mut count) = (Bots.autopilot(), 0);
            while count < wanted {
                assert!(tab.steps() < 3_000 && !tab.has_result(), "{twist}");
                tab.go(&[autopilot.choose(tab.game(), 0).unwrap()]);
                count += u16::from(tab.game().last_step().events().any(|it| it.id == event));
            }
            tab.give_up();
            assert_eq!(tab.has_done(prize), wanted == target, "{twist}");
        }
    }
}

fn win_level(tab: &mut Tab, number: usize) {
    tab.choose(&format!("quest={number}"));
    let moves = solutions()[number - 1].2.chars().filter_map(Direction::from_initial);
    tab.follow(&Vec::from_iter(moves));
}

#[test]
fn stars_do_their_feats_at_exactly_their_number() {
    let mut tab = Tab::open("");
    let one_by_one = QuestLevel::all().flat_map(|level| [1, 2, 3].map(|stars| (level, stars)));
    tab.play_a_game(1);
    for ((level, stars), total) in one_by_one.zip(1..) {
        tab.parts.profile.pass_level(level, stars);
        tab.show(&[Screen::Menu, Screen::Feats]);
        for feat in feats_in(Measure::Stars) {
            assert_eq!(tab.has_done(feat.prize), total >= feat.target, "{total} {feat:?}");
        }
    }
}

#[test]
fn a_boss_has_to_be_beaten_and_no_level_earns_a_score_prize() {
    let mut tab = Tab::open("");
    tab.apply(ProfileIntent::SkipLevel(8));
    win_level(&mut tab, 7);
    assert!(tab.score() >= 5 && !tab.has_done("strawberry") && !tab.has_done("castle"));
    for number in [8, 16, 24, 32, 40] {
        win_level(&mut tab, number);
        assert_eq!(tab.prizes().contains(&"castle"), number == 8);
        assert_eq!((tab.has_done("castle"), tab.has_done("clouds")), (true, number == 40));
    }
}

#[test]
fn a_medal_does_its_feat_and_one_apple_less_does_not() {
    let link = "?daily=2026-01-15";
    let daily = Tab::open(link).source().daily().unwrap();
    for (medal, prize) in [(Medal::Bronze, "blossom"), (Medal::Gold, "galaxy")] {
        let tabs = short_and_enough(link, medal.target(daily));
        assert_eq!(tabs.map(|tab| tab.has_done(prize)), [false, true], "{prize}");
    }
}

#[test]
fn a_streak_does_its_feats_on_the_day_that_it_is_long_enough() {
    let mut tab = Tab::open("");
    for day in 1..=14 {
        tab = tab.open_another("");
        tab.apply(PickIntent::Today);
        tab.go(&[Right]);
        tab.give_up();
        for feat in feats_in(Measure::Streak) {
            assert_eq!(tab.has_done(feat.prize), day >= feat.target, "{day} {feat:?}");
        }
        pass_days(1);
    }
}

/// Plays a match against a rival of this skill, as well as a hard rival would.
fn duel(skill: Skill, seed: u64) -> Tab {
    let name = skill.name();
    let mut tab = Tab::open(&format!("?skill={name}&size=10x10&speed=manual&seed={seed}"));
    let mut player = Bots.rival(Skill::Hard, 0);
    while !tab.has_result() {
        let is_alive = tab.game().living(0).is_some() && tab.verdict().is_none();
        let way = is_alive.then(|| player.choose(tab.game(), 0)).flatten();
        tab.go(&[way.unwrap_or(Up)]);
    }
    tab
}

#[test]
fn a_rival_has_to_be_beaten_and_a_hard_one_for_the_second_prize() {
    let ending = |skill, status| {
        (0..20).map(|seed| duel(skill, seed)).find(|tab| tab.status() == status).unwrap()
    };
    assert_eq!(ending(Skill::Hard, Status::Over).prizes(), [""; 0]);
    assert_eq!(ending(Skill::Normal, Status::Won).prizes(), ["dunes"]);
    assert_eq!(ending(Skill::Hard, Status::Won).prizes(), ["dunes", "shadow"]);
}

#[test]
fn a_match_with_a_friend_has_to_be_played_to_its_end() {
    let mut tab = Tab::open("?mode=versus&players=2&seed=1");
    for rounds in [2, 3] {
        while tab.game().standings().wins[1] < rounds {
            tab.go(&[Up]);
        }
        tab.give_up();
        assert_eq!((tab.has_done("marsh"), tab.has_done("dunes")), (rounds == 3, false));
    }
}

#[test]
fn a_drawn_level_has_to_be_won_and_its_apples_earn_nothing() {
    let text = "Dragon Snake level 1\ngoal: eat 6\nspeed: manual\nA: person right 1\n\
                A@@@@@@\n.......\n.......\n.......\n.......";
    let lose_then_win = |tab: &mut Tab| {
        tab.follow(&[Right, Right, Right, Right, Right, Up]);
        assert!(tab.has_result() && !tab.has_done("ink"));
        tab.apply(GameIntent::Restart);
        tab.follow(&[Right; 6]);
        assert_eq!(tab.prizes(), ["ink"]);
    };
    let mut author = Tab::open("");
    author.apply(EditorIntent::Import(Ok(text.into())));
    author.apply(EditorIntent::Try);
    lose_then_win(&mut author);
    lose_then_win(&mut Tab::open(&format!("#replay={}", author.code())));
}

#[test]
fn the_game_that_a_feat_leads_to_counts_for_it() {
    for (measure, _) in SCORES {
        let mut tab = Tab::open("");
        let feat = feats_in(measure).next().unwrap();
        let Destination::Game(source) = feat.destination(&tab.parts.profile) else { panic!() };
        tab.apply(PickIntent::Choose(source));
        tab.eat(2);
        tab.give_up();
        assert!(tab.best(measure) >= 2, "{feat:?}");
    }
    let tab = Tab::open("");
    for (prize, query) in [
        ("melon", "mode=classic&size=6x6&speed=manual"),
        ("cinder", "mode=classic&twists=fire"),
        ("tide", "mode=classic&twists=bonus"),
        ("knight", "mode=classic&twists=keys"),
        ("pear", "quest=1"),
        ("dunes", "mode=versus&skill=easy"),
        ("shadow", "mode=versus&skill=hard"),
    ] {
        let destination = Feat::earning(prize).unwrap().destination(&tab.parts.profile);
        assert_eq!(destination, Destination::Game(Source::from_query(query).unwrap()));
    }
}

#[test]
fn a_run_that_waits_behind_another_game_has_done_its_feat() {
    let feat = feats_in(Measure::Score).next().unwrap();
    let mut tab = Tab::open(SCORES[0].1);
    tab.show(&[Screen::Menu, Screen::Board]);
    tab.eat_to(feat.target.into());
    tab.insist(PickIntent::Mode(engine::Mode::Feast));
    tab.show(&[Screen::Feats]);
    assert!(tab.has_done(feat.prize));
}
