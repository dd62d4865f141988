//! The time between two steps, which every device works out from the position.

use engine::Game;

use crate::timing::Millis;

pub const COUNTDOWN_START: Millis = 3;
/// How long each number of the countdown shows.
pub const COUNT_MILLIS: Millis = 650;
/// The players need this long to read who won a round, and to see why.
const BETWEEN_ROUNDS_MILLIS: Millis = 2_600;
/// A player needs this long to find the head again after it has jumped.
const JUMP_WAIT_MILLIS: Millis = 450;
/// Nobody wants to wait long for rivals to settle a round among themselves.
const RIVALS_ALONE_MILLIS: Millis = 45;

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
        BETWEEN_ROUNDS_MILLIS
    } else if counts_down {
        COUNTDOWN_START * COUNT_MILLIS + step_millis(game)
    } else if !is_steered(game) {
        step_millis(game).min(RIVALS_ALONE_MILLIS)
    } else if (0..game.scenario().seats().players()).any(|seat| has_jumped(game, seat)) {
        JUMP_WAIT_MILLIS + step_millis(game)
    } else {
        step_millis(game)
    }
}
