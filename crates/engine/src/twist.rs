use std::fmt;

use crate::hooks::Hooks;
use crate::{Impact, Maze, Mode, Setup};

/// One optional rule, such as `wrap` or `portal`.
pub struct Twist {
    pub(crate) name: &'static str,
    pub(crate) hooks: &'static dyn Hooks,
    pub(crate) impact: Impact,
    pub(crate) order: Order,
    /// The earlier twists that it makes no sense with.
    pub(crate) conflicts: &'static [&'static Twist],
    /// The maze that it makes no sense with, if there is one.
    pub(crate) conflicting_maze: Option<Maze>,
    /// It makes no sense in a match.
    pub(crate) is_solo_only: bool,
    /// It can take a snake past a wall, so a level may wall things in.
    pub(crate) can_pass_walls: bool,
}

/// When a twist acts at each hook. Twists of the same order act as they are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Early,
    /// It acts after the others, so it can override them.
    Late,
}

impl Twist {
    /// A twist that conflicts with nothing, and may do anything to the board.
    pub(crate) const fn new(name: &'static str, hooks: &'static dyn Hooks) -> Self {
        Self {
            name,
            hooks,
            impact: Impact::Heavy,
            order: Order::Early,
            conflicts: &[],
            conflicting_maze: None,
            is_solo_only: false,
            can_pass_walls: false,
        }
    }

    /// What links call it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The link name of the mode, twist or maze in `setup` that it makes no sense with, if any.
    pub(crate) fn conflict_in(&self, setup: &Setup) -> Option<&'static str> {
        if self.is_solo_only && setup.mode == Mode::Versus {
            return Some(setup.mode.name());
        }
        let twist = self.conflicts.iter().find(|other| setup.twists.contains(other));
        let maze = self.conflicting_maze.filter(|&maze| maze == setup.maze);
        twist.map(|twist| twist.name).or(maze.map(Maze::name))
    }
}

/// The hooks of `twists`, in the order in which they act.
pub(crate) fn hooks_of(twists: &[&'static Twist]) -> Vec<&'static dyn Hooks> {
    let acting = |order| twists.iter().filter(move |twist| twist.order == order);
    [Order::Early, Order::Late].into_iter().flat_map(acting).map(|twist| twist.hooks).collect()
}

impl fmt::Debug for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
