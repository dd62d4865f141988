use crate::game::*;

/// What a player would see of each step.
fn film(mut game: Game, moves: impl Iterator<Item = Direction>) -> Vec<String> {
    let frame = |way| {
        let (step, board) = (game.step(Some(way)), game.board());
        let squares: Vec<_> = board.size().cells().map(|cell| board.square(cell)).collect();
        let flanks = board.laws().flanks;
        format!(
            "{step:?} {squares:?} {:?} {:?} {flanks:?}",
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
        demo.moves().for_each(|way| _ = game.step(Some(way)));
        assert!((30..=60).contains(&game.steps()), "{twist:?}");
        assert!(game.outcome().is_none() && game.apples_eaten() >= 2, "{twist:?}");

        let plain = Rules::new(Setup { twists: Twists::NONE, ..*demo.rules }).unwrap();
        let (with, without) = (demo.game(), Game::new(plain, demo.seed));
        assert!(film(with, demo.moves()) != film(without, demo.moves()), "{twist:?}");
    }
}
