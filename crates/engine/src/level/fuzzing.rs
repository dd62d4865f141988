//! What must hold for any input to a level's parsers. The targets in `fuzz/` call these.

use super::Level;
use crate::{Direction, Game, Scenario};

/// A text is refused at some line, or is a sound level.
pub fn level_text(text: &str) {
    match Level::from_text(text) {
        Ok(level) => assert_sound(level),
        Err(error) => assert!(error.line >= 1 && error.column >= 1),
    }
}

/// Bytes are refused, or are a sound level.
pub fn level_bytes(bytes: &[u8]) {
    if let Ok(level) = Level::from_bytes(bytes) {
        assert_sound(level);
    }
}

/// Asserts that the level comes back from its text and its bytes, and can be played.
fn assert_sound(level: Level) {
    assert_eq!(Level::from_text(&level.to_text()).as_ref(), Ok(&level));
    assert_eq!(Level::from_bytes(&level.to_bytes()).as_ref(), Ok(&level));
    let seed = level.seed;
    let mut game = Game::of(&Scenario::of_level(level).unwrap(), seed);
    for _ in 0..8 {
        game.step(Direction::ALL.into_iter().find(|&direction| game.board().is_safe(direction)));
    }
}
