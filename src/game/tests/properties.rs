use super::mazes::assert_fair;
use crate::game::testing::{cells_of, draw, random_rules, random_turn};
use crate::game::*;

fn assert_sound(before: &Game, game: &Game, step: Step) {
    let (old, board, size) = (before.board(), game.board(), game.board().size());
    let sorted = |mut cells: Vec<Cell>| {
        cells.sort_by_key(|&cell| size.index_of(cell));
        cells
    };
    // A cell holds one tile, so these also show that nothing overlaps.
    assert_eq!(sorted(board.snake().collect()), cells_of(game, Tile::Snake));
    let apple_cells = board.apples().iter().flat_map(Apple::cells).collect();
    assert_eq!(sorted(apple_cells), cells_of(game, Tile::Apple));
    assert!(cells_of(before, Tile::Block).iter().all(|&cell| board.tile(cell) == Tile::Block));

    assert_eq!(board.snake().len(), old.snake().len() + usize::from(step.ate));
    assert_eq!(game.steps(), before.steps() + u32::from(step.taken));
    for cell in size.cells().filter(|&cell| old.tile(cell) != board.tile(cell)) {
        assert!(board.changed().contains(&cell), "{cell:?} changed unannounced");
        if board.tile(cell) == Tile::Block {
            assert!(board.distance(board.head(), cell) > 3, "\n{}", draw(game));
            assert_fair(game);
        }
    }
}

#[test]
fn random_games_stay_sound_and_repeat_exactly() {
    let mut apples_eaten = 0;
    for seed in 0..400 {
        let mut dice = Dice::new(seed, "test", 0);
        let rules = random_rules(&mut dice);
        let (mut game, mut repeat) = (Game::new(rules, seed), Game::new(rules, seed));
        for _ in 0..250 {
            let (before, turn) = (game.clone(), Some(random_turn(&mut dice, game.board())));
            let step = game.step(turn);
            assert_sound(&before, &game, step);
            assert_eq!(repeat.step(turn), step);
            if game.outcome().is_some() {
                break;
            }
        }
        assert_eq!((repeat.board(), repeat.score()), (game.board(), game.score()), "seed {seed}");
        apples_eaten += game.apples_eaten();
    }
    assert!(apples_eaten > 3000, "the games were too short to prove much: {apples_eaten}");
}
