//! What holds in every game. `DRAGON_SNAKE_GAMES` sets how many random ones are played.

use super::mazes::assert_fair;
use crate::replay::Replay;
use crate::testing::{draw, random_rules, random_turn, rules_with, twist_pairs};
use crate::{
    Apple, Board, Direction, Game, Impact, RandomStream, Rules, RulesError, Size, Snake, Tile,
};

const MAX_STEPS: u32 = 150;

/// Asserts that what the board counts for each cell agrees with its lists.
pub fn assert_consistent(board: &Board) {
    let size = board.size();
    let mut counts = vec![(0, 0); size.area()];
    for segment in board.snakes().iter().flat_map(Snake::segments) {
        let (all, solid) = &mut counts[size.index_of(segment.cell)];
        (*all, *solid) = (*all + 1, *solid + u32::from(board.is_solid(segment)));
    }
    for (cell, (all, solid)) in size.cells().zip(counts) {
        let cell_state = board.cell_state(cell);
        let counted =
            (cell_state.has_snake(), cell_state.has_solid_snake(), cell_state.has_overlap());
        assert_eq!(counted, (all > 0, solid > 0, solid > 1), "{cell:?}");
    }
    for apple in board.apples() {
        for cell in apple.cells() {
            assert_eq!(board.apple_at(cell), Some(apple), "apples overlap");
            assert_eq!(board.items().get(cell), None, "an item is under an apple");
            assert!([Tile::Snake, apple.tile()].contains(&board.tile(cell)));
        }
    }
    let has_apple = |number| board.apples().iter().any(|apple| apple.number == number);
    assert!(board.pieces().all(|(_, piece)| piece.owner.is_none_or(has_apple)));
    assert_eq!(board.has_free_cell(), size.cells().any(|cell| board.tile(cell) == Tile::Free));
}

/// Asserts that every change is announced, and that no danger appears near a head.
fn assert_no_surprise(old: &Board, board: &Board) {
    let contents = |board: &Board, cell| {
        let pieces = (board.terrain().get(cell).copied(), board.items().get(cell).copied());
        (*board.cell_state(cell), pieces)
    };
    for cell in board.size().cells().filter(|&cell| contents(old, cell) != contents(board, cell)) {
        assert!(board.changed().contains(&cell), "{cell:?} changed unannounced");
        let was_pushed = |apple: &Apple| apple.last_move.1 == board.steps();
        let is_deadly = match board.apple_at(cell) {
            Some(apple) => apple.is_dangerous() && !was_pushed(apple),
            None => board.pieces_at(cell).any(|piece| piece.kind.entry.is_solid()),
        };
        let was_eaten = old.apple_at(cell).is_some();
        if is_deadly && old.tile(cell) == Tile::Free && !was_eaten {
            assert!(!board.is_near_head(cell) || board.tile(cell) == Tile::Snake, "{cell:?}");
        }
    }
}

fn assert_playable(game: &Game) {
    let board = game.board();
    let can_step = |direction| !board.mechanics().waits_at_crash || board.is_safe(direction);
    assert!(Direction::ALL.into_iter().any(can_step), "it can neither go on nor end");
}

fn lacks_apple(board: &Board) -> bool {
    board.has_free_cell() && board.apples().iter().all(Apple::is_faint)
}

/// Names the game that a panic came from.
struct PanicReporter(Rules, u64);

impl Drop for PanicReporter {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let twists: Vec<_> = self.0.twists.iter().collect();
            eprintln!("in the game of {twists:?}, seed {}, {:?}", self.1, self.0);
        }
    }
}

/// Plays a game under all the checks, and returns the apples eaten.
fn play_checked(rules: Rules, seed: u64) -> u32 {
    let _reporter = PanicReporter(rules, seed);
    let mut random = RandomStream::new(seed, "turns", 0);
    let (mut game, mut replay) = (Game::new(rules, seed), Replay::new(rules, seed));
    while game.outcome().is_none() && game.steps() < MAX_STEPS {
        assert_playable(&game);
        let before = game.board().clone();
        let turn = before.direction_for(random_turn(&mut random, &before));
        if !game.step(Some(turn)).taken {
            assert!(!before.is_safe(turn) && *game.board() == before);
            continue;
        }
        replay.push(turn);
        assert_eq!(before.is_safe(turn), game.crash.is_none(), "\n{}", draw(&game));
        assert_consistent(game.board());
        // A cell that comes free after the refill gets its apple on the next step.
        assert!(!(lacks_apple(&before) && lacks_apple(game.board())) || game.outcome().is_some());
        assert_no_surprise(&before, game.board());
        let has_new_block = game.board().playable_cells() < before.playable_cells();
        let is_in_block = game.board().is_blocked(game.board().head());
        if has_new_block && before.mechanics().impact < Impact::Heavy && !is_in_block {
            assert_fair(&game);
        }
    }
    let again = Replay::from_code(&replay.to_code().unwrap()).unwrap().play().unwrap();
    assert!(again.board() == game.board());
    assert_eq!((again.score(), again.outcome()), (game.score(), game.outcome()));
    game.apples_eaten()
}

#[test]
fn every_pair_of_twists_plays_soundly() {
    for twists in twist_pairs() {
        let Ok(roomy) = rules_with(twists, Size::new(9, 8)) else { continue };
        let cramped = rules_with(twists, Size::new(5, 5)).unwrap();
        let eaten: u32 =
            (0..3).map(|seed| play_checked(roomy, seed) + play_checked(cramped, seed)).sum();
        assert!(eaten > 0, "{:?}", twists.iter().collect::<Vec<_>>());
    }
}

#[test]
fn fewer_than_one_pair_in_ten_is_refused_and_each_with_a_reason() {
    let errors: Vec<RulesError> =
        twist_pairs().filter_map(|twists| rules_with(twists, Size::new(15, 15)).err()).collect();
    assert!(errors.len() * 10 < twist_pairs().count());
    assert!(
        errors.iter().all(|error| matches!(error, RulesError::Twists(why) if why.ends_with('.')))
    );
}

#[test]
fn random_sets_of_twists_play_soundly() {
    let games = std::env::var("DRAGON_SNAKE_GAMES").map_or(1000, |count| count.parse().unwrap());
    let play = |seed| {
        // Twists meet most on small boards, which are also quick to check.
        let max_cells = match seed % 500 {
            0 => usize::MAX,
            1..25 => 200,
            _ => 56,
        };
        let mut random = RandomStream::new(seed, "test", 0);
        let mut drawn = std::iter::repeat_with(|| random_rules(&mut random));
        play_checked(drawn.find(|rules| rules.size.area() <= max_cells).unwrap(), seed)
    };
    let eaten: u64 = (0..games).map(|seed| u64::from(play(seed))).sum();
    println!("{games} games ate {eaten} apples");
    assert!(eaten > 5 * games, "the games were too short to prove much");
}
