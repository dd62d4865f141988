//! The steps of a game with several seats. A whole match is one game, in which the step after the
//! end of a round sets up the next. So it is recorded, resumed and watched like any other.

use crate::game::board::Fall;
use crate::game::{Dice, Direction, Game, Outcome, Seats, Snake, Step, serving};

pub(crate) const ROUNDS_TO_WIN: u32 = 3;

/// How a round of a [`Match`](super::Match) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// The seats that ate on the last step.
    pub have_eaten: [bool; Seats::MOST],
    /// What the players have eaten in all rounds.
    pub apples: u32,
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
        (0..Seats::MOST).filter_map(|seat| {
            let (fall, step) = self.standings.falls[seat]?;
            (step == self.board().steps()).then_some((seat, fall))
        })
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
            self.state.step = Step::default();
            self.move_seats(turns);
        }
        self.state.step.taken = true;
        self.state.step
    }

    fn move_seats(&mut self, turns: &[Option<Direction>]) {
        let (board, seats) = (&mut self.state.board, self.scenario.seats());
        let mut plan = board.plan(turns);
        board.begin_step();
        let falls = board.falls(&plan);
        for &(seat, fall) in &falls {
            self.standings.falls[seat] = Some((fall, board.steps()));
        }
        let standings = &mut self.standings;
        let is_player_alive = standings.falls[..seats.players()].iter().any(Option::is_none);
        let is_level_lost = self.scenario.level().is_some() && !is_player_alive;
        standings.have_eaten = Default::default();
        if board.snakes().len() - falls.len() < 2 || is_level_lost {
            // As after any crash that ends play, the board stays to show what happened.
            board.face(&plan);
            board.set_sight(None);
            self.crash = falls.first().map(|(_, fall)| fall.crash);
            return self.end_round();
        }
        let remains = board.remove_fallen(&mut plan);
        for (snake, planned) in board.snakes().iter().zip(plan.moves()) {
            standings.have_eaten[snake.seat] = planned.eats;
            standings.apples += u32::from(planned.eats && !seats.is_rival(snake.seat));
        }
        self.carry_out(&plan);
        if !remains.is_empty() {
            serving::strew(&mut self.state, &remains);
        }
    }

    fn end_round(&mut self) {
        let alive = Vec::from_iter((0..Seats::MOST).filter(|&seat| self.living(seat).is_some()));
        let last = alive.first().copied().filter(|_| alive.len() == 1);
        self.standings.result = Some(last.map_or(RoundResult::Draw, RoundResult::Won));
        if let Some(seat) = last {
            self.standings.wins[seat] += 1;
        }
        let is_won = |seat| !self.scenario.seats().is_rival(seat);
        // A level has one round, and an imagined game has no seed to set another up with.
        let is_only_round = self.scenario.level().is_some() || self.state.is_imagined();
        self.outcome = match self.standings.winner().or(last.filter(|_| is_only_round)) {
            Some(seat) if is_won(seat) => Some(Outcome::Won),
            Some(_) => Some(Outcome::Beaten),
            None => is_only_round.then_some(Outcome::Beaten),
        };
    }

    fn begin_next_round(&mut self) {
        let Standings { round, wins, apples, .. } = self.standings;
        let (round, earlier_steps) = (round + 1, self.steps() + 1);
        let seed = Dice::new(self.state.seed.unwrap_or(0), "round", round).next();
        *self = Self::of(&self.scenario, seed);
        self.standings = Standings { round, wins, apples, earlier_steps, ..Standings::default() };
    }
}
