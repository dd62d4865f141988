use engine::Direction::{self, Down, Left, Right};
use engine::level::testing::{drawn, random_level};
use engine::*;

use super::Rival;

/// A round in which `B` is a rival. Its skill in the picture decides nothing.
fn round(settings: &str, picture: &str) -> Game {
    let level = drawn(&format!("goal: rivals; {settings}"), picture);
    Game::of(&Scenario::of_level(level).unwrap(), 1)
}

fn move_of_b(skill: Skill, game: &Game) -> Direction {
    Rival::new(skill, 1).choose(game.board(), 1)
}

fn step(duel: &mut Match, skills: &[Skill], seed: u64) {
    let turn = |(seat, &skill)| Some(Rival::new(skill, seed).choose(duel.board(), seat));
    let turns = Vec::from_iter(skills.iter().enumerate().map(turn));
    duel.step(&turns);
}

fn small_rules(twists: Twists, maze: Maze) -> Result<Rules, RulesError> {
    Rules::new(
        Mode::Versus.setup().with_size(Size::new(14, 12)).with_twists(twists).with_maze(maze),
    )
}

#[test]
fn only_the_easy_rival_follows_an_apple_into_a_dead_end() {
    let game = round(
        "A: person left 2; B: easy right 7",
        ". . . . . . . # # # # # #
         . . . . . . B . . @ . . #
         . . . . . . . # # # # # #
         . . . . . . . . . . . . .
         . . . . . . . . . . A . .",
    );
    assert_eq!(move_of_b(Skill::Easy, &game), Right);
    assert_eq!([Skill::Normal, Skill::Hard].map(|skill| move_of_b(skill, &game)), [Down; 2]);
}

#[test]
fn an_apple_between_two_heads_is_for_the_longer() {
    let picture = "
        . . . . . . . . .
        . . . . . . . . .
        . . . B @ A . . .
        . . . . . . . . .
        . . . . . . . . .";
    for skill in [Skill::Normal, Skill::Hard] {
        let with_length =
            |length| round(&format!("A: person left 3; B: easy right {length}"), picture);
        assert_eq!(move_of_b(skill, &with_length(4)), Right);
        assert_ne!(move_of_b(skill, &with_length(3)), Right);
    }
}

#[test]
fn only_the_hard_rival_leaves_an_apple_to_cut_a_snake_off() {
    let mut game = round(
        "A: person right 6; B: easy right 8",
        ". . . . . A . . . . . .
         . . . . . . . B . . . .
         . . . . . . . . . . . .
         . . . . . . . @ . . . .
         . . . . . . . . . . . .",
    );
    assert_eq!(move_of_b(Skill::Normal, &game), Down);
    for _ in 0..4 {
        let victim = Rival::new(Skill::Normal, 1).choose(game.board(), 0);
        game.step_all(&[Some(victim), Some(move_of_b(Skill::Hard, &game))]);
    }
    assert_eq!(game.standings().result, Some(RoundResult::Won(1)));
}

#[test]
fn a_wall_in_the_dark_is_not_gone_round() {
    let picture = "
        # # # # # # # # # # . . . . . .
        . B . . . . . . . # . . . . @ .
        . # # # # # # # # # . . . . . .
        . . . . . . . . . . . . . . . .
        A . . . . . . . . . . . . . . .";
    let under =
        |twist| round(&format!("twists: {twist}; A: person left 1; B: easy right 1"), picture);
    assert_eq!(move_of_b(Skill::Normal, &under("none")), Left);
    assert_eq!(move_of_b(Skill::Normal, &under("night")), Right);
}

#[test]
fn each_skill_beats_the_one_below_it() {
    let rules = small_rules(Twists::NONE, Maze::None).unwrap();
    for [better, worse] in [[Skill::Normal, Skill::Easy], [Skill::Hard, Skill::Normal]] {
        let wins = (0..10).filter(|&seed| {
            let (mut duel, seat) = (Match::new(rules, 2, seed).unwrap(), seed as usize % 2);
            while duel.round_result().is_none() {
                step(&mut duel, &[[better, worse], [worse, better]][seat], seed);
            }
            duel.round_result() == Some(RoundResult::Won(seat))
        });
        assert!(wins.count() >= 7, "{better:?}");
    }
}

#[test]
fn rivals_feed_under_every_twist_and_in_every_maze() {
    let mut all_rules = Vec::from(Maze::ALL.map(|maze| small_rules(Twists::NONE, maze).unwrap()));
    let mut refused = Vec::new();
    for twist in Twist::all() {
        match small_rules(Twists::NONE.with(twist), Maze::None) {
            Ok(rules) => all_rules.push(rules),
            Err(_) => refused.push(twist.name()),
        }
    }
    assert_eq!(refused, ["big", "bonus", "gentle", "mirror", "poison", "zen"]);
    assert!(all_rules.len() >= 29, "{} sets of rules", all_rules.len());

    for rules in all_rules {
        let mut duel = Match::new(rules, 2, 1).unwrap();
        while duel.board().apples_eaten() < 3 {
            assert!(duel.round_result().is_none() && duel.board().steps() < 80, "{rules:?}");
            step(&mut duel, &[Skill::Normal, Skill::Hard], 1);
        }
    }
}

#[test]
fn normal_rivals_outlive_the_first_closing_of_the_edges() {
    let setup = Mode::Versus.setup().with_speed(Speed::Millis(1000)).with_apples(1);
    let mut duel = Match::new(Rules::new(setup).unwrap(), 2, 1).unwrap();
    (0..100).for_each(|_| step(&mut duel, &[Skill::Normal; 2], 1));
    assert_eq!(duel.board().tile(Cell::new(1, 1)), Tile::Block);
    assert_eq!(duel.round_result(), None);
}

#[test]
fn on_any_level_a_normal_or_hard_rival_takes_a_safe_step_if_it_has_one() {
    let levels =
        (0..200).map(|number| random_level(&mut RandomStream::new(1, "rivals' levels", number)));
    let levels = Vec::from_iter(levels.filter(|level| level.starts.len() > 1));
    assert!(levels.len() >= 10, "{} levels", levels.len());
    for level in levels {
        let mut game = Game::of(&Scenario::of_level(level).unwrap(), 1);
        while game.outcome().is_none() && game.steps() < 12 {
            let skills = [Skill::Hard, Skill::Normal, Skill::Easy, Skill::Hard];
            let turns =
                [0, 1, 2, 3].map(|seat| Rival::new(skills[seat], 1).choose(game.board(), seat));
            for seat in [0, 1, 3] {
                let Some(seen) = game.board().as_seen().seen_from(seat) else { continue };
                let has_safe_step =
                    Direction::ALL.into_iter().any(|direction| seen.is_safe(direction));
                let meets_a_head = seen
                    .destination_from(seen.head(), turns[seat])
                    .is_ok_and(|cell| seen.tile(cell) != Tile::Snake);
                assert!(seen.is_safe(turns[seat]) || meets_a_head || !has_safe_step, "{seen:?}");
            }
            game.step_all(&turns.map(Some));
        }
    }
}
