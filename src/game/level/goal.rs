use std::fmt;

use super::exit;
use crate::game::hooks::Hooks;
use crate::game::state::State;
use crate::game::{Apple, Board, Gauge};

/// What wins a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Eat this many apples.
    Apples(u16),
    /// Reach an exit, which opens once this many apples are eaten.
    Exit(u16),
    /// Last this many steps.
    Steps(u16),
    /// Be the last snake alive in one round.
    Rivals,
}

impl Goal {
    /// Whether a snake that is alive on `board` has won. Rivals are beaten by a match's rules.
    pub fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Apples(apples) => board.apples_eaten() >= apples.into(),
            Self::Steps(steps) => board.steps() >= steps.into(),
            Self::Exit(_) => exit::is_reached(board),
            Self::Rivals => false,
        }
    }

    /// What is left to do.
    pub fn gauge(self, board: &Board) -> Option<Gauge> {
        let (label, done, total) = match self {
            Self::Exit(0) | Self::Rivals => return None,
            Self::Apples(total) | Self::Exit(total) => ("To eat", board.apples_eaten(), total),
            Self::Steps(total) => ("Steps left", board.steps(), total),
        };
        Gauge::countdown(label, u32::from(total).saturating_sub(done), total.into())
    }

    /// Its number of apples or steps.
    pub fn count(self) -> u16 {
        if let Self::Steps(steps) = self { steps } else { self.apples() }
    }

    /// The same kind of goal, with another number.
    pub fn counting(self, count: u16) -> Self {
        match self {
            Self::Apples(_) => Self::Apples(count),
            Self::Exit(_) => Self::Exit(count),
            Self::Steps(_) => Self::Steps(count),
            Self::Rivals => self,
        }
    }

    /// The apples that it takes.
    pub(super) fn apples(self) -> u16 {
        match self {
            Self::Apples(apples) | Self::Exit(apples) => apples,
            Self::Steps(_) | Self::Rivals => 0,
        }
    }

    pub(super) fn is_in_range(self) -> bool {
        match self {
            Self::Apples(apples) => (1..=999).contains(&apples),
            Self::Exit(apples) => apples <= 99,
            Self::Steps(steps) => (1..=9999).contains(&steps),
            Self::Rivals => true,
        }
    }
}

/// Keeps count toward a level's goal. It acts like a twist that every level has.
pub(in crate::game) struct GoalKeeper;

impl Hooks for GoalKeeper {
    fn after_eating(&self, state: &mut State, _: usize, _: &Apple) {
        if let Some(goal) = state.board.laws().goal {
            exit::count_down(state, goal.apples());
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        board.laws().goal?.gauge(board)
    }
}

/// As an order to the player, such as "Eat 5 apples".
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: u16| if count == 1 { "" } else { "s" };
        match *self {
            Self::Apples(count) => write!(f, "Eat {count} apple{}", plural(count)),
            Self::Exit(0) => f.write_str("Reach the exit"),
            Self::Exit(count) => write!(f, "{}, then reach the exit", Self::Apples(count)),
            Self::Steps(count) => write!(f, "Last {count} step{}", plural(count)),
            Self::Rivals => f.write_str("Be the last snake alive"),
        }
    }
}
