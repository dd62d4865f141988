//! The steps of a game with several seats. A whole match is one game, in which the step after the
//! end of a round sets up the next. So it is recorded, resumed and watched like any other.

use super::standings::Standings;
use crate::board::Plan;
use crate::{
    Cell, Crash, Elimination, Game, Outcome, RandomStream, RoundResult, Seats, Snake, Step,
    placement,
};

#[doc(hidden)]
impl Game {
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// The snake of `seat`, unless it has been eliminated. Those that ended a round are still on
    /// the board. A lone snake is never eliminated, so it is here even after its crash.
    pub fn living(&self, seat: usize) -> Option<&Snake> {
        self.board().snake_of(seat).filter(|_| self.standings.eliminations[seat].is_none())
    }

    /// The seats that were eliminated on the last step, and how.
    pub fn new_eliminations(&self) -> impl Iterator<Item = (usize, Elimination)> {
        (0..Seats::MAX).filter_map(|seat| {
            let (elimination, step) = self.standings.eliminations[seat]?;
            (step == self.board().steps()).then_some((seat, elimination))
        })
    }

    /// Whether a snake of `seat` ate on the last step.
    pub fn has_eaten(&self, seat: usize) -> bool {
        self.standings.have_eaten[seat]
    }

    /// The apples that people have eaten in all rounds. Those of rivals do not count.
    pub fn apples_eaten_by_players(&self) -> u32 {
        self.standings.apples
    }

    /// The seats that crashed or were trapped on the last step, each with the cell where it
    /// happened.
    pub fn crashes(&self) -> impl Iterator<Item = (usize, Cell)> {
        // A crash that ends a round is among the eliminations already.
        let last = self.crash_cell().filter(|_| self.standings.result.is_none());
        let eliminated =
            self.new_eliminations().map(|(seat, elimination)| (seat, elimination.crash.cell));
        eliminated.chain(last.map(|cell| (0, cell)))
    }

    /// Eliminates the seats that crash in `plan`. The rest move on, unless that ends the round.
    pub(crate) fn eliminate(&mut self, mut plan: Plan, first_crash: Crash) {
        let board = &mut self.context.board;
        let eliminations = board.eliminations(&plan);
        for &(seat, elimination) in &eliminations {
            self.standings.eliminations[seat] = Some((elimination, board.steps()));
        }
        let players = &self.standings.eliminations[..self.scenario.seats().players()];
        let is_level_lost = self.scenario.level().is_some() && players.iter().all(Option::is_some);
        if board.snakes().len() - eliminations.len() < 2 || is_level_lost {
            self.stop_at_crash(&plan, first_crash);
            return self.end_round();
        }
        let body_cells = board.remove_eliminated(&mut plan);
        self.apply_plan(&plan);
        placement::drop_apples(&mut self.context, &body_cells);
    }

    fn end_round(&mut self) {
        let alive = Vec::from_iter((0..Seats::MAX).filter(|&seat| self.living(seat).is_some()));
        let last = alive.first().copied().filter(|_| alive.len() == 1);
        self.standings.result = Some(last.map_or(RoundResult::Draw, RoundResult::Won));
        if let Some(seat) = last {
            self.standings.wins[seat] += 1;
        }
        let is_won = |seat| !self.scenario.seats().is_rival(seat);
        // A level has one round, and a simulated game has no seed to set another up with.
        let is_only_round = self.scenario.level().is_some() || self.context.is_simulated();
        self.outcome = match self.standings.winner().or(last.filter(|_| is_only_round)) {
            Some(seat) if is_won(seat) => Some(Outcome::Won),
            Some(_) => Some(Outcome::Beaten),
            None => is_only_round.then_some(Outcome::Beaten),
        };
    }

    /// Takes the step between two rounds, which sets the board up afresh and moves nobody.
    pub(crate) fn begin_next_round(&mut self) -> Step {
        let Standings { round, wins, apples, .. } = self.standings;
        let (round, earlier_steps) = (round + 1, self.steps() + 1);
        let seed = RandomStream::new(self.context.seed.unwrap_or(0), "round", round).next_u64();
        *self = Self::of(&self.scenario, seed);
        self.standings = Standings { round, wins, apples, earlier_steps, ..Standings::default() };
        self.context.step.taken = true;
        self.context.step
    }
}
