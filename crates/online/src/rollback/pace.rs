//! The time between two steps, which every device works out from the position.

use engine::Game;
use engine::pace::{
    BETWEEN_ROUNDS_MILLIS, COUNTDOWN_START, JUMP_WAIT_MILLIS, MATCH_COUNT_MILLIS,
    RIVALS_ALONE_MILLIS,
};

use crate::timing::Millis;

pub const COUNT_MILLIS: Millis = MATCH_COUNT_MILLIS as Millis;

pub fn step_millis(game: &Game) -> Millis {
    game.step_millis().unwrap_or_default().into()
}

pub fn is_between_rounds(game: &Game) -> bool {
    game.standings().result.is_some()
}

/// Whether a round is under way, with a person's snake still in it.
pub fn is_steered(game: &Game) -> bool {
    let mut seats = 0..game.scenario().seats().players();
    !is_between_rounds(game) && seats.any(|seat| game.living(seat).is_some())
}

/// Whether the last step took the head of `seat` somewhere that its player has to find.
pub fn has_jumped(game: &Game, seat: usize) -> bool {
    game.last_step().disorients() && game.has_eaten(seat)
}

/// How long after the step that led to `game` the next is due.
pub fn pause_after(game: &Game, counts_down: bool) -> Millis {
    if is_between_rounds(game) {
        BETWEEN_ROUNDS_MILLIS.into()
    } else if counts_down {
        Millis::from(COUNTDOWN_START) * COUNT_MILLIS + step_millis(game)
    } else if !is_steered(game) {
        step_millis(game).min(RIVALS_ALONE_MILLIS.into())
    } else if (0..game.scenario().seats().players()).any(|seat| has_jumped(game, seat)) {
        Millis::from(JUMP_WAIT_MILLIS) + step_millis(game)
    } else {
        step_millis(game)
    }
}
