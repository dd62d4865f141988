//! In these pictures `1` to `4` are the seats' heads, and `a` to `d` their bodies. `X` is the head
//! of a snake that ended the round. Turns are a letter for each seat, with a space between steps.

use crate::testing::{board_with_snakes, cells_with, random_rules, random_turn};
use crate::{
    Cell, Direction, EDGE, Game, Match, Maze, Mode, Outcome, RandomStream, RoundResult, Rules,
    RulesError, Setup, Size, Snake, Speed, Tile, Twist, WARNING, placement,
};

fn rules_with(twists: &str, change: impl Fn(&mut Setup)) -> Result<Rules, RulesError> {
    let mut setup = Mode::Versus.setup();
    for name in twists.split_terminator(',') {
        setup.twists = setup.twists.with(Twist::named(name).unwrap());
    }
    change(&mut setup);
    Rules::new(setup)
}

fn game_of(rules: Rules, seats: usize, seed: u64) -> Game {
    Match::new(rules, seats, seed).unwrap().0
}

fn pictured(twists: &str, picture: &[&str]) -> Game {
    let rows = Vec::from_iter(picture.iter().map(|row| row.replace(' ', "").into_bytes()));
    let size = Size::new(rows[0].len() as u8, rows.len() as u8);
    let symbol = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.col)];
    let marked = |wanted: u8| Vec::from_iter(size.cells().filter(|&cell| symbol(cell) == wanted));
    let trace = |seat: u8| {
        let (mut snake, mut body) = (marked(b'1' + seat), marked(b'a' + seat));
        let is_beside = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
        while let Some(index) =
            body.iter().position(|&cell| is_beside(cell, snake[snake.len() - 1]))
        {
            snake.push(body.remove(index));
        }
        (!snake.is_empty()).then_some(snake)
    };
    let snakes = Vec::from_iter((0..4).filter_map(trace));
    let mut game = game_of(rules_with(twists, |_| {}).unwrap(), snakes.len(), 1);
    let rules = Rules::unchecked(Setup { size, apples: 0, ..*game.board().rules() });
    game.context.board = board_with_snakes(rules, *game.board().mechanics(), &snakes);
    placement::drop_apples(&mut game.context, &marked(b'A'));
    game
}

fn draw(game: &Game) -> Vec<String> {
    let (board, size) = (game.board(), game.board().size());
    let symbol = |cell: Cell| {
        let lies_here = |snake: &&Snake| snake.segments().any(|segment| segment.cell == cell);
        match board.snakes().iter().find(lies_here) {
            Some(snake) if snake.head().cell != cell => (b'a' + snake.seat as u8) as char,
            Some(snake) if game.living(snake.seat).is_none() => 'X',
            Some(snake) => (b'1' + snake.seat as u8) as char,
            None if board.tile(cell) == Tile::Apple => 'A',
            None => '.',
        }
    };
    let symbols = Vec::from_iter(size.cells().map(|cell| symbol(cell).to_string()));
    symbols.chunks(size.cols.into()).map(|row| row.join(" ")).collect()
}

fn play(game: &mut Game, steps: &str) {
    for turns in steps.split(' ') {
        game.step_all(&Vec::from_iter(turns.chars().map(Direction::from_initial)));
    }
}

#[track_caller]
fn check(twists: &str, steps: &str, pictures: &str) -> Game {
    let halves = pictures.trim().lines().map(|row| row.split_once('|').unwrap());
    let (before, after): (Vec<_>, Vec<_>) = halves.map(|(a, b)| (a.trim(), b.trim())).unzip();
    let mut game = pictured(twists, &before);
    play(&mut game, steps);
    assert!(draw(&game) == after, "got\n{}", draw(&game).join("\n"));
    game
}

#[test]
fn where_heads_meet_in_a_cell_the_longest_lives_and_the_other_turns_into_apples() {
    let pictures = "
        a a 1 . 2 b | . a a 1 A A
        . . . . . . | . . . . . .
        c 3 . . . . | . c 3 . . .";
    let game = check("", "RLR", pictures);
    assert_eq!(
        game.new_eliminations().map(|(seat, elimination)| (seat, elimination.by)).next(),
        Some((1, Some(0)))
    );
    assert_eq!(game.standings().result, None);
}

#[test]
fn equals_that_meet_both_die() {
    let game = check("", "RL", "a 1 . 2 b | a X . X b");
    assert_eq!(game.standings().result, Some(RoundResult::Draw));
    assert_eq!(game.standings().wins, [0; 4]);
}

#[test]
fn where_heads_swap_places_the_longest_lives() {
    let pictures = "
        a 1 2 b b | A 2 b b .
        c 3 . . . | . c 3 . .";
    check("", "RLR", pictures);
    check("", "RL", "a 1 2 b | a X X b");
    check("", "RL", ". 1 2 . | . X X .");
}

#[test]
fn of_three_in_one_cell_only_a_longest_with_no_equal_lives() {
    let pictures = "
        . . . 3 c . . | . . . A A . .
        a a 1 . 2 b . | . a a 1 A A .
        d 4 . . . . . | . d 4 . . . .";
    check("", "RLDR", pictures);
    let pictures = "
        . . . 3 c . . | . . . X c . .
        a a 1 . 2 b b | a a X . X b b
        d 4 . . . . . | d 4 . . . . .";
    assert_eq!(check("", "RLDR", pictures).standings().result, Some(RoundResult::Won(3)));
}

#[test]
fn a_head_that_enters_a_body_dies_however_long_it_is() {
    let pictures = "
        a a a 1 . | a a a X .
        . . b b 2 | . . b b 2";
    let game = check("", "DU", pictures);
    assert_eq!(game.standings().result, Some(RoundResult::Won(1)));
    assert_eq!(game.new_eliminations().next().unwrap().1.by, Some(1));
}

#[test]
fn the_cell_that_a_head_leaves_is_its_neck() {
    let pictures = "
        a a 1 2 | a a X 2
        . . . b | . . . b
        . . . . | . . . .";
    let mut game = pictured("", &["a a 1 2 .", ". . . b ."]);
    play(&mut game, "RR");
    assert_eq!(game.standings().result, Some(RoundResult::Won(1)));
    // Nor does a head that is stopped by the wall meet anyone.
    check("", "RU", &pictures.replace("X 2", "X X"));
}

#[test]
fn a_tail_that_has_just_left_is_free_and_one_that_has_just_grown_is_not() {
    let pictures = "
        a 1 . . | . a . .
        . b 2 . | . 1 b 2";
    check("", "DR", pictures);
    let pictures = "
        a 1 . . | a X . .
        . b 2 A | . b 2 A";
    check("", "DR", pictures);
}

#[test]
fn four_snakes_can_each_follow_the_next() {
    let pictures = "
        1 2 | 3 1
        3 4 | 4 2";
    check("", "RDUL", pictures);
}

#[test]
fn heads_meet_across_a_wrap() {
    let pictures = "
        1 a a . b 2 | a a . . A 1
        c 3 . . . . | . c 3 . . .";
    check("wrap", "LRR", pictures);
    check("wrap", "LR", "1 a . b 2 . | X a . b X .");
}

#[test]
fn of_two_heads_on_one_apple_the_longer_eats_it_and_the_tail_of_the_other_makes_way() {
    let pictures = "
        a a 1 A 2 b | a a a 1 A 3
        . . . . c 3 | . . . . . c";
    check("", "RLU", pictures);
    check("", "RL", "a 1 A 2 b | a X A X b");
}

#[test]
fn a_snake_that_breathes_fire_wins_any_meeting() {
    let mut game = pictured("fire", &["a 1 . 2 b b b"]);
    game.context.board.snakes_mut()[0].immunity = 5;
    play(&mut game, "RL");
    assert_eq!(game.standings().result, Some(RoundResult::Won(0)));
}

#[test]
fn twin_turns_only_the_snake_that_ate() {
    let pictures = "
        a 1 A . | 1 a a .
        b 2 . . | . b 2 .";
    check("twin", "RR", pictures);
}

#[test]
fn three_rounds_take_the_match_and_each_begins_afresh() {
    let mut game = game_of(Mode::Versus.into(), 2, 3);
    let (start, mut apples) = (draw(&game).concat().replace('A', "."), Vec::new());
    for round in 0..3 {
        assert_eq!((game.standings().round, game.outcome()), (round, None));
        assert_eq!(draw(&game).concat().replace('A', "."), start);
        assert!(!apples.contains(&game.board().apples().to_vec()));
        apples.push(game.board().apples().to_vec());
        play(&mut game, "U. U. U. U. ..");
    }
    assert_eq!((game.standings().wins, game.outcome()), ([0, 3, 0, 0], Some(Outcome::Beaten)));
    assert_eq!(game.steps(), 14);
}

#[test]
fn starts_are_equally_long_and_equally_roomy() {
    for (cols, rows) in [(24, 18), (15, 15), (30, 30), (20, 40), (64, 64), (12, 12)] {
        for seats in 2..=4 {
            let size = Size::new(cols, rows);
            let game = game_of(rules_with("", |setup| setup.size = size).unwrap(), seats, 1);
            let (board, snakes) = (game.board(), game.board().snakes());
            assert!(snakes.iter().all(|snake| snake.len() == 4));
            assert!(snakes[0].heading == Direction::Right && snakes[0].head().cell.col < cols / 2);
            assert!(snakes[1].heading == Direction::Left && snakes[1].head().cell.col > cols / 2);
            let mut shares = vec![0.0; seats];
            for cell in size.cells() {
                let steps = |snake: &Snake| board.distance(snake.head().cell, cell);
                let least = snakes.iter().map(steps).min().unwrap();
                let nearest = Vec::from_iter(snakes.iter().filter(|snake| steps(snake) == least));
                nearest.iter().for_each(|snake| shares[snake.seat] += 1.0 / nearest.len() as f64);
            }
            let fair = size.area() as f64 / seats as f64;
            let slack = if seats == 3 { 0.15 } else { 1e-9 };
            assert!(
                shares.iter().all(|share| (share / fair - 1.0).abs() < slack),
                "{size}: {shares:?}"
            );
        }
    }
}

#[test]
fn every_maze_looks_the_same_from_both_seats() {
    for maze in Maze::ALL {
        let game = game_of(rules_with("", |setup| setup.maze = maze).unwrap(), 2, 1);
        let (board, size) = (game.board(), game.board().size());
        let is_block = |cell| board.tile(cell) == Tile::Block;
        assert!(size.cells().all(|cell| is_block(cell) == is_block(size.opposite(cell))));
    }
}

#[test]
fn after_a_minute_the_edges_close_in_with_a_warning_until_the_round_is_over() {
    let mut game = game_of(rules_with("", |setup| setup.apples = 1).unwrap(), 2, 2);
    let (mut warned_at, mut closed_at) = (None, None);
    while game.standings().result.is_none() {
        // Each chases its own tail.
        let turn = |seat| game.living(seat).map(|snake| snake.heading.clockwise());
        game.step_all(&[turn(0), turn(1)]);
        warned_at = warned_at.or((!cells_with(&game, &WARNING).is_empty()).then(|| game.steps()));
        closed_at = closed_at.or((!cells_with(&game, &EDGE).is_empty()).then(|| game.steps()));
        let apples = game.board().apples();
        assert!(apples.iter().all(|apple| !game.board().terrain().has(apple.cell, &EDGE)));
    }
    assert_eq!((warned_at, closed_at), (Some(446), Some(462)), "at 130 ms a step");
    assert_eq!(game.crash.unwrap().kind, &EDGE);
}

#[test]
fn what_makes_no_sense_in_a_match_is_refused_with_its_reason() {
    let refused = Twist::all().map(Twist::name).filter(|name| rules_with(name, |_| {}).is_err());
    assert_eq!(Vec::from_iter(refused), ["big", "bonus", "gentle", "mirror", "poison", "zen"]);
    let error = Match::new(Mode::Feast.into(), 2, 1).unwrap_err().to_string();
    assert!(error.ends_with("a big apple is worth more points, and a match has none."));
    for seats in [0, 1, 5, usize::MAX] {
        assert_eq!(Match::new(Mode::Versus.into(), seats, 1).unwrap_err(), RulesError::Seats);
    }
}

/// What can be seen of a position, with each seat under the name that `names` gives it.
fn position(game: &Game, names: &[usize]) -> impl PartialEq + std::fmt::Debug {
    let (board, size) = (game.board(), game.board().size());
    let mut snakes = vec![None; names.len()];
    for snake in board.snakes() {
        let is_alive = game.living(snake.seat).is_some();
        snakes[names[snake.seat]] = Some((is_alive, Snake { seat: 0, ..snake.clone() }));
    }
    let contents = |cell| (Vec::from_iter(board.pieces_at(cell)), board.apple_at(cell));
    (snakes, Vec::from_iter(size.cells().map(contents)))
}

#[test]
fn reordering_the_seats_changes_no_result_and_every_round_ends() {
    let (mut eliminations, mut closings) = (0, 0);
    for number in 0..400 {
        let mut random = RandomStream::new(number, "seats", 0);
        let seats = 2 + random.below(3);
        let mut game = loop {
            // At the slowest speed the edges close in after 60 steps.
            let setup = Setup { speed: Speed::Millis(1000), ..*random_rules(&mut random) };
            if setup.size.area() <= 400
                && let Ok(duel) = Match::new(Rules::new(setup).unwrap(), seats, number)
            {
                break duel.0;
            }
        };
        let same = Vec::from_iter(0..seats);
        let mut order = same.clone();
        (1..seats).for_each(|index| order.swap(index, random.below(index + 1)));
        let mut other = game.clone();
        other.context.board.reseat(&order);

        while game.standings().result.is_none() {
            let seen_from = |seat| game.board().seen_from(seat);
            let turn = |seat| Some(random_turn(&mut random, &seen_from(seat)?));
            let turns = Vec::from_iter((0..seats).map(turn));
            game.step_all(&turns);
            other.step_all(&Vec::from_iter(order.iter().map(|&seat| turns[seat])));
            let twists = Vec::from_iter(game.board().rules().twists.iter());
            assert!(position(&game, &same) == position(&other, &order), "{number}: {twists:?}");
            assert!(game.steps() < 60 + 24 * 11, "game {number} outlasts its edges");
            crate::tests::assert_consistent(game.board());
        }
        eliminations += game.standings().eliminations.iter().flatten().count();
        closings += usize::from(!cells_with(&game, &EDGE).is_empty());
    }
    assert!(
        eliminations > 600 && closings > 20,
        "{eliminations} eliminations, {closings} closings"
    );
}
