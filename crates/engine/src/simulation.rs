//! Looking ahead by the real rules, for the autopilot, the rivals and twists that need to.

use crate::context::HookContext;
use crate::game::hooks_in_force;
use crate::{Board, Cell, Direction, Game, Outcome};

#[doc(hidden)]
impl Game {
    /// A game that goes on from `board` by the same rules, but in which nothing new appears.
    /// It is how anything looks ahead without learning of the seed.
    pub fn simulate(board: &Board) -> Self {
        let scenario = board.rules().into();
        let hooks = hooks_in_force(&scenario, board.mechanics());
        Self::starting(HookContext::new(board.clone(), None, 0), hooks, scenario)
    }

    /// Whether some way of steering lives through that many more steps, or wins.
    pub fn can_survive(&self, steps: u32) -> bool {
        let lasts = |direction| {
            let mut next = self.clone();
            next.step(Some(direction));
            next.can_survive(steps - 1)
        };
        let is_way_on =
            |direction| self.board().is_safe(direction) && (steps == 1 || lasts(direction));
        match self.outcome {
            Some(outcome) => outcome == Outcome::Won,
            None => steps == 0 || Direction::ALL.into_iter().any(is_way_on),
        }
    }

    /// Moves the apples of a simulated game as a step would, and nothing else.
    pub fn advance_apples(&mut self) {
        self.context.board.begin_step();
        self.hooks.iter().for_each(|hook| hook.move_apples(&mut self.context.board));
    }

    /// The cells that are worth pushing into, and which way.
    pub fn useful_pushes(&self) -> Vec<(Cell, Direction)> {
        self.hooks.iter().flat_map(|hook| hook.useful_pushes(self.board())).collect()
    }
}
