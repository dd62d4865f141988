use engine::testing::{game_with, random_rules, random_turn};
use engine::{Direction, Game, Maze, Mode, Outcome, RandomStream, Rules, Size, Twist, Twists};

use super::{classic, new_game, play_out, play_until};
use crate::autopilot::Autopilot;

#[track_caller]
fn assert_eats(apples: u32, mut game: Game) -> Autopilot {
    let mut autopilot = Autopilot::new();
    play_until(&mut autopilot, &mut game, |game| game.apples_eaten() == apples);
    assert_eq!(game.apples_eaten(), apples, "{:?}", game.board().rules());
    autopilot
}

#[test]
fn it_eats_well_in_every_mode() {
    for mode in Mode::SOLO {
        assert_eats(40, Game::new(mode.into(), 1));
    }
}

#[test]
fn it_eats_well_in_every_maze_and_claims_no_win() {
    for maze in Maze::ALL.into_iter().filter(|&maze| maze != Maze::None) {
        assert!(!assert_eats(80, new_game(classic(15, 15).with_maze(maze), 1)).is_sure_to_win());
    }
}

#[test]
fn it_eats_well_with_every_twist_and_claims_no_win() {
    for twist in Twist::all() {
        assert!(!assert_eats(40, game_with(twist.name())).is_sure_to_win());
    }
}

#[test]
fn it_brings_a_snake_that_a_player_left_back_to_the_streets() {
    let (mut autopilot, mut game) = (Autopilot::new(), new_game(classic(10, 10), 1));
    while game.apples_eaten() < 12 {
        game.step(Some(crate::autopilot::hint(game.board(), Direction::Up).direction));
    }
    autopilot.choose(game.board());
    assert!(!autopilot.is_sure_to_win());
    play_out(&mut autopilot, &mut game);
    assert!(autopilot.is_sure_to_win());
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn under_any_rules_and_interruptions_it_takes_a_safe_move_if_there_is_one() {
    // One autopilot plays all the games, so that it meets every kind of stale plan.
    let mut autopilot = Autopilot::new();
    for seed in 0..150 {
        let random = &mut RandomStream::new(seed, "autopilot", 0);
        let mut game = Game::new(random_rules(random), seed);
        for _ in 0..(40_000 / game.board().size().area()) {
            let board = game.board();
            let chosen = autopilot.choose(board);
            let can_live = Direction::ALL.into_iter().any(|direction| board.is_safe(direction));
            if game.outcome().is_some() {
                break;
            }
            assert_eq!(board.is_safe(chosen), can_live, "seed {seed}");
            let is_overridden = random.below(20) == 0;
            game.step(Some(if is_overridden { random_turn(random, board) } else { chosen }));
        }
    }
}

#[test]
fn small_games_come_to_an_end_under_any_rules() {
    let mut games_played = 0;
    for seed in 0..150 {
        let rules = random_rules(&mut RandomStream::new(seed, "autopilot", 1));
        if rules.size.area() <= 100 {
            play_out(&mut Autopilot::new(), &mut Game::new(rules, seed));
            games_played += 1;
        }
    }
    assert!(games_played >= 30, "{games_played} games");
}

#[test]
fn a_snake_that_circles_a_last_crate_for_ever_can_be_finished() {
    let setup = Mode::Classic.setup().with_size(Size::new(5, 5)).with_apples(2);
    let rules = Rules::new(setup.with_twists(Twists::named(["crates"]).unwrap())).unwrap();
    let (mut game, mut autopilot) = (Game::new(rules, 6797), Autopilot::new());
    (0..2_000).for_each(|_| _ = game.step(Some(autopilot.choose(game.board()))));
    assert_eq!((game.outcome(), game.board().snake().len()), (None, 24));
    assert!(game.can_be_finished());
}
