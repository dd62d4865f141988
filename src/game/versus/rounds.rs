//! The steps of a game with several seats. A whole match is one game, in which the step after the
//! end of a round sets up the next. So it is recorded, resumed and watched like any other.

use crate::game::board::Fall;
use crate::game::{Dice, Direction, Game, Outcome, Seats, Snake, Step, serving};

pub(crate) const ROUNDS_TO_WIN: u32 = 3;

/// How a round of a [`Match`](super::Match) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    /// The snake of this seat was the last one alive.
    Won(usize),
    /// The last snakes went out on the same step.
    Draw,
}

/// How the seats stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standings {
    /// Counted from 0.
    pub round: u32,
    pub wins: [u32; Seats::MOST],
    /// For each seat that is out of this round, how it went, and on which of the round's steps.
    pub falls: [Option<(Fall, u32)>; Seats::MOST],
    pub result: Option<RoundResult>,
    /// The game's steps before the first of this round.
    pub earlier_steps: u32,
}

impl Standings {
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }
}

impl Game {
    pub(crate) fn standings(&self) -> &Standings {
        &self.standings
    }

    /// The snake of `seat`, unless it is out. Those that ended a round are still on the board.
    pub(crate) fn living(&self, seat: usize) -> Option<&Snake> {
        self.board().snake_of(seat).filter(|_| self.standings.falls[seat].is_none())
    }

    /// The seats that went out on the last step, and how.
    pub(crate) fn fresh_falls(&self) -> impl Iterator<Item = (usize, Fall)> {
        let falls = self.standings.falls.into_iter().enumerate();
        let now = self.board().steps();
        falls.filter_map(move |(seat, fall)| Some((seat, fall.filter(|it| it.1 == now)?.0)))
    }

    /// Takes one step with a turn for each seat, as [`step`](Self::step) does for the first.
    pub(crate) fn step_all(&mut self, turns: &[Option<Direction>]) -> Step {
        if self.board().seats() == 1 {
            return self.step(turns.first().copied().flatten());
        }
        if self.outcome.is_some() {
            return Step::default();
        }
        if self.standings.result.is_some() {
            self.begin_next_round();
        } else {
            self.world.step = Step::default();
            self.move_seats(turns);
        }
        self.world.step.taken = true;
        self.world.step
    }

    fn move_seats(&mut self, turns: &[Option<Direction>]) {
        let board = &mut self.world.board;
        let mut plan = board.plan(turns);
        board.begin_step();
        let falls = board.falls(&plan);
        for &(seat, fall) in &falls {
            self.standings.falls[seat] = Some((fall, board.steps()));
        }
        if board.snakes().len() - falls.len() < 2 {
            // As after any crash that ends play, the board stays to show what happened.
            board.face(&plan);
            board.set_sight(None);
            self.crash = falls.first().map(|(_, fall)| fall.crash);
            return self.end_round();
        }
        let remains = board.remove_fallen(&mut plan);
        self.carry_out(&plan);
        serving::strew(&mut self.world, remains);
    }

    fn end_round(&mut self) {
        let last = (0..self.board().seats()).find(|&seat| self.living(seat).is_some());
        self.standings.result = Some(last.map_or(RoundResult::Draw, RoundResult::Won));
        if let Some(seat) = last {
            self.standings.wins[seat] += 1;
        }
        let is_won = |seat| !self.scenario.seats().is_rival(seat);
        self.outcome = match self.standings.winner() {
            Some(seat) if is_won(seat) => Some(Outcome::Won),
            Some(_) => Some(Outcome::Beaten),
            // An imagined game has no seed to set another round up with.
            None => self.world.is_imagined().then_some(Outcome::Beaten),
        };
    }

    fn begin_next_round(&mut self) {
        let Standings { round, wins, .. } = self.standings;
        let (round, earlier_steps) = (round + 1, self.steps() + 1);
        let seed = Dice::new(self.world.seed.unwrap_or(0), "round", round).next();
        *self = Self::of(&self.scenario, seed);
        self.standings = Standings { round, wins, earlier_steps, ..Standings::default() };
    }
}
