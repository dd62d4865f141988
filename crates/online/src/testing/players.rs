//! Quick stand-ins for people and for the real rivals.

use engine::testing::random_turn;
use engine::{Direction, Game, RandomStream, Skill};

use crate::Session;

/// Mostly makes for food, and now and then blunders.
pub fn rival(game: &Game, seat: usize, _: Skill, seed: u64) -> Direction {
    let mut random = RandomStream::new(seed ^ seat as u64, "", game.steps());
    game.board().seen_from(seat).map_or(Direction::Up, |board| random_turn(&mut random, &board))
}

/// A position by its round and the step in that. A predicted step may lie beyond a round's end.
pub fn moment_of(game: &Game) -> (u32, u32) {
    (game.standings().round, game.board().steps())
}

/// The turn that a person presses on seeing the predicted game, if any.
pub fn choose_turn(session: &Session) -> Option<Direction> {
    let (game, seat) = (session.predicted(), session.seat()?);
    let snake = game.living(seat).filter(|_| game.standings().result.is_none())?;
    let way = rival(game, seat, Skill::Normal, !session.lineup().seed);
    let is_turn = way.is_vertical() != snake.heading.is_vertical() && !snake.is_into_neck(way);
    (is_turn && !session.is_spared(seat)).then_some(way)
}
