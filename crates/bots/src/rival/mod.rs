//! Computer rivals. `docs/rivals.md` has their methods and their results.

mod easy;
mod flood;
mod food;
mod hard;
mod minimax;
mod move_table;
mod moves;
mod normal;

#[cfg(test)]
mod tests;

use engine::{Board, Direction, Skill};

/// Steers one snake of a [`Match`](engine::Match).
///
/// It is shown only the [`Board`], and of that only what is lit. It remembers nothing, and its
/// search is bounded by work, so the same skill, seed and board give the same move everywhere.
///
/// ```
/// # mod dragon_snake { pub use {dragon_snake_bots::*, engine::*}; }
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
    /// A rival whose random choices and mistakes are drawn from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, seed }
    }

    /// The direction for the snake of `seat` to go in next. It is arbitrary if that seat is out.
    pub fn choose(&self, board: &Board, seat: usize) -> Direction {
        // From here on, the rival's own snake is the board's first.
        let Some(board) = board.as_seen().seen_from(seat) else { return Direction::Up };
        let candidates = moves::survivable(&board);
        let choice = match self.skill {
            _ if candidates.len() < 2 => candidates.first().copied(),
            Skill::Easy => easy::choose(&board, &candidates, self.seed),
            Skill::Hard => hard::choose(&board, &candidates),
            _ => normal::choose(&board, &candidates),
        };
        choice.map_or(board.heading(), |chosen| chosen.direction)
    }
}
