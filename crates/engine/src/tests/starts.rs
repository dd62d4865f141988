use crate::testing::game_with;
use crate::{Cell, Direction, Game, Maze, Mode, Rules, Setup, Size, Speed, Twist, Twists};

fn start(mode: Mode, change: impl Fn(&mut Setup)) -> Game {
    let mut setup = mode.setup();
    change(&mut setup);
    Game::new(Rules::new(setup).unwrap(), 1)
}

#[test]
fn each_mode_starts_as_its_table_row_says() {
    use Direction::{Right, Up};

    for (mode, head, tail, heading, score, millis) in [
        (Mode::Classic, (10, 10), (10, 10), Right, 1, 150),
        (Mode::Arcade, (15, 15), (15, 15), Up, 0, 100),
        (Mode::Feast, (25, 25), (25, 22), Right, 0, 100),
        (Mode::Arena, (10, 10), (10, 19), Up, 0, 200),
        (Mode::Chase, (10, 10), (10, 10), Right, 0, 150),
    ] {
        let game = start(mode, |_| {});
        let board = game.board();
        assert_eq!(board.head(), Cell::new(head.0, head.1), "{mode:?}");
        assert_eq!(board.tail(), Cell::new(tail.0, tail.1), "{mode:?}");
        assert_eq!((board.heading(), game.score()), (heading, score), "{mode:?}");
        assert_eq!(game.step_millis(), Some(millis), "{mode:?}");
    }
}

#[test]
fn arena_may_start_any_way_but_into_its_neck() {
    let game = start(Mode::Arena, |_| {});
    assert_eq!(
        Direction::ALL.map(|direction| game.board().is_safe(direction)),
        [true, false, true, true]
    );
}

#[test]
fn arcade_has_a_fixed_first_apple_only_on_its_own_board_and_a_free_cell() {
    let first_apple = |game: Game| game.board().apples()[0].cell;
    let fixed = Cell::new(10, 10);
    assert_eq!(first_apple(start(Mode::Arcade, |_| {})), fixed);
    assert_ne!(first_apple(start(Mode::Arcade, |setup| setup.size.cols = 31)), fixed);
    assert_ne!(first_apple(start(Mode::Arcade, |setup| setup.maze = Maze::Tunnel)), fixed);
}

#[test]
fn on_another_size_the_snake_starts_in_the_middle_and_is_cut_at_an_edge_or_block() {
    let small = start(Mode::Arena, |setup| setup.size = Size::new(7, 5));
    assert_eq!((small.board().head(), small.board().tail()), (Cell::new(2, 3), Cell::new(2, 6)));
    let boxed = start(Mode::Arena, |setup| setup.maze = Maze::Box);
    assert_eq!(boxed.board().tail(), Cell::new(10, 18));
}

#[test]
fn twists_that_place_no_apple_leave_the_apples_of_a_seed_alone() {
    let apple = |twists| game_with(twists).board().apples()[0].cell;
    assert_eq!(apple(""), apple("wrap,big,flying,levels,bonus,blocks,portal,twin,gentle"));
}

#[test]
fn first_apples_are_spread_evenly() {
    let setup = Setup { size: Size::new(5, 5), ..Mode::Classic.setup() };
    let mut counts = [0; 25];
    for seed in 0..12_000 {
        let game = Game::new(Rules::new(setup).unwrap(), seed);
        counts[setup.size.index_of(game.board().apples()[0].cell)] += 1;
    }
    assert_eq!(std::mem::replace(&mut counts[12], 500), 0, "the head's cell");
    assert!(counts.iter().all(|count| (410..590).contains(count)), "{counts:?}");
}

#[test]
fn senseless_setups_are_refused_with_their_reason() {
    let classic = Mode::Classic.setup();
    let wrap = Twists::NONE.with(Twist::named("wrap").unwrap());
    for (setup, reason) in [
        (Setup { size: Size::new(4, 20), ..classic }, "5 to 64"),
        (Setup { size: Size::new(20, 65), ..classic }, "5 to 64"),
        (Setup { speed: Speed::Millis(29), ..classic }, "30 to 1000"),
        (Setup { apples: 0, ..classic }, "1 to 10"),
        (Setup { size: Size::new(30, 9), maze: Maze::Mill, ..classic }, "at least 11x11"),
        (Setup { maze: Maze::Box, twists: wrap, ..classic }, "wrap needs an open edge"),
    ] {
        let message = Rules::new(setup).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}
