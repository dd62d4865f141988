//! Keeping track of a level's goal during a game.

use super::{Goal, exit};
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Board, Gauge};

impl Goal {
    /// Whether a snake that is alive on `board` has won. Rivals are beaten by a match's rules.
    pub(crate) fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Apples(apples) => board.apples_eaten() >= apples.into(),
            Self::Steps(steps) => board.steps() >= steps.into(),
            Self::Exit(_) => exit::is_reached(board),
            Self::Rivals => false,
        }
    }

    /// What is left to do.
    fn gauge(self, board: &Board) -> Option<Gauge> {
        let (id, done, total) = match self {
            Self::Exit(0) | Self::Rivals => return None,
            Self::Apples(total) | Self::Exit(total) => ("goal_apples", board.apples_eaten(), total),
            Self::Steps(total) => ("goal_steps", board.steps(), total),
        };
        Gauge::countdown(id, u32::from(total).saturating_sub(done), total.into())
    }
}

/// This keeps count toward a level's goal. It acts like a twist that every level has.
pub(crate) struct GoalTracker;

impl Hooks for GoalTracker {
    fn after_eating(&self, context: &mut HookContext, _: usize, _: &Apple) {
        if let Some(goal) = context.board.mechanics().goal {
            exit::count_down(context, goal.apples());
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        board.mechanics().goal?.gauge(board)
    }
}
