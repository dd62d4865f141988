use crate::{Elimination, Seats};

pub const ROUNDS_TO_WIN: u32 = 3;

/// How a round of a [`Match`](crate::Match) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoundResult {
    /// The snake of this seat was the last one alive.
    Won(usize),
    /// The last snakes went out on the same step.
    Draw,
}

/// The progress of each seat. With one seat there are no rounds, so only the meals are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// Rounds count from 0.
    pub round: u32,
    pub wins: [u32; Seats::MAX],
    /// For each seat that has been eliminated from this round, how and on which of the round's
    /// steps.
    pub eliminations: [Option<(Elimination, u32)>; Seats::MAX],
    pub result: Option<RoundResult>,
    /// The seats that ate on the last step.
    pub have_eaten: [bool; Seats::MAX],
    /// What the players have eaten in all rounds.
    pub apples: u32,
    /// The game's steps before the first of this round.
    pub(crate) earlier_steps: u32,
}

impl Standings {
    pub(crate) fn count_meal(&mut self, seat: usize, seats: Seats) {
        self.have_eaten[seat] = true;
        self.apples += u32::from(!seats.is_rival(seat));
    }

    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }
}
