use crate::{Direction, Game, Rules, Setup, Twist, Twists};

/// What a player would see of each step.
fn frames(mut game: Game, moves: impl Iterator<Item = Direction>) -> Vec<String> {
    let frame = |direction| {
        let (step, board) = (game.step(Some(direction)), game.board());
        let cell_states: Vec<_> = board.size().cells().map(|cell| board.cell_state(cell)).collect();
        let side_hazard = board.mechanics().side_hazard;
        format!(
            "{step:?} {cell_states:?} {:?} {:?} {side_hazard:?}",
            board.apples(),
            board.lighting().shadows()
        )
    };
    moves.map(frame).collect()
}

#[test]
fn each_demonstration_is_short_is_survived_and_differs_from_the_plain_game() {
    for twist in Twist::all() {
        let demo = twist.demo();
        let mut game = demo.game();
        demo.moves().for_each(|direction| _ = game.step(Some(direction)));
        assert!((30..=60).contains(&game.steps()), "{twist:?}");
        assert!(game.outcome().is_none() && game.apples_eaten() >= 2, "{twist:?}");

        let plain = Rules::new(Setup { twists: Twists::NONE, ..*demo.rules }).unwrap();
        let (with, without) = (demo.game(), Game::new(plain, demo.seed));
        assert!(frames(with, demo.moves()) != frames(without, demo.moves()), "{twist:?}");
    }
}
