//! What holds in every game. `DRAGON_SNAKE_GAMES` sets how many random ones are played.

use super::mazes::assert_fair;
use crate::game::testing::{draw, random_rules, random_turn, rules_with};
use crate::game::*;
use crate::replay::Replay;

const MOST_STEPS: u32 = 150;

/// What the board counts for each cell agrees with its lists.
pub fn assert_consistent(board: &Board) {
    let size = board.size();
    let mut counts = vec![(0, 0); size.area()];
    for segment in board.snakes().iter().flat_map(Snake::segments) {
        let (all, solid) = &mut counts[size.index_of(segment.cell)];
        (*all, *solid) = (*all + 1, *solid + u32::from(board.is_solid(segment)));
    }
    for (cell, (all, solid)) in size.cells().zip(counts) {
        let square = board.square(cell);
        let counted = (square.has_snake(), square.has_solid_snake(), square.is_contested());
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

/// Every change is announced, and no danger comes unseen near a head.
fn assert_no_surprise(old: &Board, board: &Board) {
    let contents = |board: &Board, cell| {
        let pieces = (board.terrain().get(cell).copied(), board.items().get(cell).copied());
        (*board.square(cell), pieces)
    };
    for cell in board.size().cells().filter(|&cell| contents(old, cell) != contents(board, cell)) {
        assert!(board.changed().contains(&cell), "{cell:?} changed unannounced");
        let was_pushed = |apple: &Apple| apple.last_move.1 == board.steps();
        let is_deadly = match board.apple_at(cell) {
            Some(apple) => apple.is_dangerous() && !was_pushed(apple),
            None => board.pieces_at(cell).any(|piece| piece.kind.entry.is_closed_all_round()),
        };
        let was_eaten = old.apple_at(cell).is_some();
        if is_deadly && old.tile(cell) == Tile::Free && !was_eaten {
            assert!(!board.is_near_head(cell) || board.tile(cell) == Tile::Snake, "{cell:?}");
        }
    }
}

fn assert_playable(game: &Game) {
    let board = game.board();
    let can_step = |way| !board.laws().forgives || board.is_safe(way);
    assert!(Direction::ALL.into_iter().any(can_step), "it can neither go on nor end");
}

fn lacks_apple(board: &Board) -> bool {
    board.has_free_cell() && board.apples().iter().all(Apple::is_faint)
}

/// Names the game that a panic came from.
struct Witness(Rules, u64);

impl Drop for Witness {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let twists: Vec<_> = self.0.twists.iter().collect();
            eprintln!("in the game of {twists:?}, seed {}, {:?}", self.1, self.0);
        }
    }
}

/// Plays a game under all the checks, and returns the apples eaten.
fn play_checked(rules: Rules, seed: u64) -> u32 {
    let _witness = Witness(rules, seed);
    let mut dice = Dice::new(seed, "turns", 0);
    let (mut game, mut replay) = (Game::new(rules, seed), Replay::new(rules, seed));
    while game.outcome().is_none() && game.steps() < MOST_STEPS {
        assert_playable(&game);
        let before = game.board().clone();
        let turn = before.way_for(random_turn(&mut dice, &before));
        if !game.step(Some(turn)).taken {
            assert!(!before.is_safe(turn) && *game.board() == before);
            continue;
        }
        replay.push(turn);
        assert_eq!(before.is_safe(turn), game.crash.is_none(), "\n{}", draw(&game));
        assert_consistent(game.board());
        // A cell that comes free after the serving gets its apple on the next step.
        assert!(!(lacks_apple(&before) && lacks_apple(game.board())) || game.outcome().is_some());
        assert_no_surprise(&before, game.board());
        let has_new_block = game.board().playable_cells() < before.playable_cells();
        let is_in_block = game.board().is_walled(game.board().head());
        if has_new_block && before.laws().impact < Impact::Heavy && !is_in_block {
            assert_fair(&game);
        }
    }
    assert!(words::ending(&game).is_none_or(|words| words.ends_with('.')));
    assert!(words::situation(&game, game.board().heading()).contains("Facing"));
    let again = Replay::from_code(&replay.to_code().unwrap()).unwrap().play().unwrap();
    assert!(again.board() == game.board());
    assert_eq!((again.score(), again.outcome()), (game.score(), game.outcome()));
    game.apples_eaten()
}

fn pairs() -> impl Iterator<Item = Twists> {
    let with_earlier = |(place, twist)| {
        Twist::all().take(place).map(move |other| Twists::NONE.with(twist).with(other))
    };
    Twist::all().enumerate().flat_map(with_earlier)
}

#[test]
fn every_pair_of_twists_plays_soundly() {
    for twists in pairs() {
        let Ok(roomy) = rules_with(twists, Size::new(9, 8)) else { continue };
        let cramped = rules_with(twists, Size::new(5, 5)).unwrap();
        let eaten: u32 =
            (0..3).map(|seed| play_checked(roomy, seed) + play_checked(cramped, seed)).sum();
        assert!(eaten > 0, "{:?}", twists.iter().collect::<Vec<_>>());
    }
}

#[test]
fn fewer_than_one_pair_in_ten_is_refused_and_each_with_a_reason() {
    let refusals: Vec<RulesError> =
        pairs().filter_map(|twists| rules_with(twists, Size::new(15, 15)).err()).collect();
    assert!(refusals.len() * 10 < pairs().count());
    assert!(refusals.iter().all(|it| matches!(it, RulesError::Twists(why) if why.ends_with('.'))));
}

#[test]
fn random_sets_of_twists_play_soundly() {
    let games = std::env::var("DRAGON_SNAKE_GAMES").map_or(1000, |count| count.parse().unwrap());
    let play = |seed| {
        // Twists meet most on small boards, which are also quick to check.
        let most_cells = match seed % 500 {
            0 => usize::MAX,
            1..25 => 200,
            _ => 56,
        };
        let mut dice = Dice::new(seed, "test", 0);
        let mut drawn = std::iter::repeat_with(|| random_rules(&mut dice));
        play_checked(drawn.find(|rules| rules.size.area() <= most_cells).unwrap(), seed)
    };
    let eaten: u64 = (0..games).map(|seed| u64::from(play(seed))).sum();
    println!("{games} games ate {eaten} apples");
    assert!(eaten > 5 * games, "the games were too short to prove much");
}
