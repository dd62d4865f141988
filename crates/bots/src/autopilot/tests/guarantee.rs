use engine::testing::staged;
use engine::{Cell, Outcome, Size};

use super::{classic, new_game, play_out, play_until};
use crate::autopilot::streets::Streets;
use crate::autopilot::{Autopilot, tables};
use crate::search::CellIndex;

#[test]
fn it_fills_boards_of_every_parity() {
    for (cols, rows) in [(5, 5), (6, 6), (5, 6), (6, 5), (7, 9), (8, 11), (10, 10), (21, 5)] {
        for seed in 0..10 {
            let (mut autopilot, mut game) = (Autopilot::new(), new_game(classic(cols, rows), seed));
            while game.outcome().is_none() {
                game.step(Some(autopilot.choose(game.board())));
                assert!(autopilot.is_sure_to_win());
            }
            assert_eq!(game.outcome(), Some(Outcome::Won), "{cols}x{rows}, seed {seed}");
        }
    }
}

#[test]
fn it_fills_the_board_with_many_apples_out() {
    for (side, seed) in (5..=8).flat_map(|side| (0..10).map(move |seed| (side, seed))) {
        let mut game = new_game(classic(side, side).with_apples(1 + seed as u8), seed);
        play_out(&mut Autopilot::new(), &mut game);
        assert_eq!(game.outcome(), Some(Outcome::Won), "side {side}, seed {seed}");
    }
}

/// The induction step of the proof, on the real engine. It covers every sequence of apples.
#[test]
fn from_every_position_on_the_streets_it_eats_any_apple_and_stays_on_them() {
    for (cols, rows) in [(5, 5), (5, 6), (6, 5)] {
        let streets = streets_of(cols, rows);
        for tail in 0..streets.exits.len() {
            check_every_snake_from(&streets, Size::new(cols, rows), &mut vec![tail]);
        }
    }
}

fn check_every_snake_from(streets: &Streets, size: Size, body: &mut Vec<CellIndex>) {
    let snake: Vec<Cell> = body.iter().rev().map(|&index| size.cell_at(index)).collect();
    for apple in size.cells().filter(|cell| !snake.contains(cell)) {
        let mut game = staged(size, &snake, apple);
        play_until(&mut Autopilot::new(), &mut game, |game| game.apples_eaten() == 1);
        match game.outcome() {
            None => {
                assert!(streets.hold_snake(&tables::body(game.board())), "{snake:?}, {apple:?}")
            }
            Some(outcome) => assert_eq!(outcome, Outcome::Won, "{snake:?}, {apple:?}"),
        }
    }
    for exit in streets.exits[body[body.len() - 1]] {
        if exit != tables::wall(size) && !body.contains(&exit) {
            body.push(exit);
            if streets.hold_snake(body) {
                check_every_snake_from(streets, size, body);
            }
            body.pop();
        }
    }
}

/// What the proof assumes of the streets, on boards of every size.
#[test]
fn streets_join_neighbours_reach_everywhere_and_have_an_exit_for_every_entry() {
    for (cols, rows) in Size::SIDES.flat_map(|cols| Size::SIDES.map(move |rows| (cols, rows))) {
        let streets = streets_of(cols, rows);
        let wall = streets.exits.len();
        let [corner, middle] = streets.alternates;
        assert_eq!(middle != wall, wall % 2 == 1);
        assert!(middle == wall || streets.exits[corner] == streets.exits[middle]);

        // The proof counts the alternates as one cell.
        let exits_of = |index: CellIndex| {
            streets.exits[index].map(|exit| if exit == middle { wall } else { exit })
        };
        let mut entries = vec![0; wall + 1];
        let mut paired_exit = vec![wall; wall + 1];
        for index in (0..wall).filter(|&index| index != middle) {
            let [along, across] = exits_of(index);
            for (exit, other) in [(along, across), (across, along)] {
                if exit != wall {
                    assert!(entries[exit] == 0 || paired_exit[exit] == other);
                    entries[exit] += 1;
                    paired_exit[exit] = other;
                }
            }
        }
        for index in (0..wall).filter(|&index| index != middle) {
            assert_eq!(
                entries[index],
                if paired_exit[index] == wall { 1 } else { 2 },
                "{cols}x{rows}"
            );
        }

        let (mut is_reached, mut pending) = (vec![false; wall], vec![0]);
        while let Some(index) = pending.pop() {
            for exit in streets.exits[index] {
                if exit != wall {
                    assert!(
                        streets.neighbours[index].contains(&exit) && !streets.connect(exit, index)
                    );
                    if !std::mem::replace(&mut is_reached[exit], true) {
                        pending.push(exit);
                    }
                }
            }
        }
        assert!(!is_reached.contains(&false), "{cols}x{rows}");
    }
}

#[test]
fn it_notices_a_rewind_a_new_game_and_new_rules() {
    let (mut autopilot, mut game) = (Autopilot::new(), new_game(classic(8, 8), 1));
    play_until(&mut autopilot, &mut game, |game| game.steps() == 100);
    let earlier = game.clone();
    for mut next in [earlier, new_game(classic(8, 8), 2), new_game(classic(7, 5), 1)] {
        let mut interrupted = game.clone();
        play_until(&mut autopilot, &mut interrupted, |game| game.steps() == 150);
        play_out(&mut autopilot, &mut next);
        assert_eq!(next.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn the_route_leads_on_from_the_move_to_the_apple() {
    let (mut autopilot, mut game) = (Autopilot::new(), new_game(classic(8, 8), 3));
    assert_eq!((autopilot.route().count(), autopilot.is_sure_to_win()), (0, false));
    while game.outcome().is_none() {
        let apple = game.board().apples()[0].cell;
        game.step(Some(autopilot.choose(game.board())));
        let mut last = game.board().head();
        for cell in autopilot.route() {
            assert_eq!(game.board().distance(last, cell), 1);
            last = cell;
        }
        assert_eq!(last, apple);
    }
}

#[test]
fn it_stays_quick() {
    let steps_to_win = |seed| {
        let mut game = new_game(classic(10, 10), seed);
        play_out(&mut Autopilot::new(), &mut game);
        game.steps()
    };
    let mean = (0..40).map(steps_to_win).sum::<u32>() / 40;
    assert!(mean < 940, "{mean} steps");
}

fn streets_of(cols: u8, rows: u8) -> Streets {
    Streets::new(new_game(classic(cols, rows), 0).board())
}
