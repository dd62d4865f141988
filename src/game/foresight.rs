//! Looking ahead by the real rules, for the autopilot, the rivals and twists that need to.

use super::state::State;
use super::{Board, Cell, Direction, Game, Outcome, Snake, hooks};

impl Game {
    /// A game that goes on from `board` by the same rules, but in which nothing new appears.
    /// It is how anything looks ahead without learning of the seed.
    pub(crate) fn imagine(board: &Board) -> Self {
        let hooks = hooks::in_force(board.rules(), board.laws());
        Self::starting(State::new(board.clone(), None, 0), hooks, board.rules().into())
    }

    /// Whether nothing can ever stop the snake, so that it is for the player to end the game.
    pub(crate) fn is_endless(&self) -> bool {
        self.board().wraps() && self.board().snakes()[0].immunity == Snake::FOR_EVER
    }

    /// Whether some way of steering lives through that many more steps, or wins.
    pub(crate) fn can_last(&self, steps: u32) -> bool {
        let lasts = |way| {
            let mut next = self.clone();
            next.step(Some(way));
            next.can_last(steps - 1)
        };
        let is_way_on = |way| self.board().is_safe(way) && (steps == 1 || lasts(way));
        match self.outcome {
            Some(outcome) => outcome == Outcome::Won,
            None => steps == 0 || Direction::ALL.into_iter().any(is_way_on),
        }
    }

    /// Lets the apples of an imagined game move as they would in a step, while all else stands.
    pub(crate) fn let_apples_move(&mut self) {
        self.state.board.begin_step();
        self.hooks.iter().for_each(|hook| hook.move_apples(&mut self.state.board));
    }

    /// The cells that are worth pushing into, and which way.
    pub(crate) fn useful_pushes(&self) -> Vec<(Cell, Direction)> {
        self.hooks.iter().flat_map(|hook| hook.useful_pushes(self.board())).collect()
    }
}
