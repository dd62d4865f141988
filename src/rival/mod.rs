//! Computer rivals. `docs/rivals.md` has their methods and how they fare.

mod chart;
mod easy;
mod flood;
mod forage;
mod hard;
mod legs;
mod minimax;
mod normal;

#[cfg(test)]
mod tests;

use crate::game::{Board, Direction, Skill};

/// Steers one snake of a [`Match`](crate::Match).
///
/// It is shown only the [`Board`], and of that only what is lit. It remembers nothing, and its
/// search is bounded by work, so the same skill, seed and board give the same move everywhere.
///
/// ```
/// use dragon_snake::{Match, Mode, Rival, RoundResult, Skill};
///
/// let mut duel = Match::new(Mode::Versus.into(), 2, 7)?;
/// let rival = Rival::new(Skill::Normal, 7);
/// while duel.round_result().is_none() {
///     duel.step(&[None, Some(rival.choose(duel.board(), 1))]);
/// }
/// assert_eq!(duel.round_result(), Some(RoundResult::Won(1)));
/// # Ok::<(), dragon_snake::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    skill: Skill,
    seed: u64,
}

impl Rival {
    /// A rival whose whims and mistakes are drawn from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, seed }
    }

    /// The way for the snake of `seat` to go next. For a seat that is out, any way will do.
    pub fn choose(&self, board: &Board, seat: usize) -> Direction {
        // From here on, the rival's own snake is the board's first.
        let Some(board) = board.as_seen().seen_from(seat) else { return Direction::Up };
        let legs = legs::open(&board);
        let choice = match self.skill {
            _ if legs.len() < 2 => legs.first().copied(),
            Skill::Easy => easy::choose(&board, &legs, self.seed),
            Skill::Normal => normal::choose(&board, &legs),
            Skill::Hard => hard::choose(&board, &legs),
        };
        choice.map_or(board.heading(), |leg| leg.way)
    }
}
