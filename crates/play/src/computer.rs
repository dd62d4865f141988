//! The computer's players, as the rest of this crate asks for them.

use bots::{Autopilot, EscapeRoute, Hint, Rival};
use engine::replay::Playback;
use engine::{Board, Cell, Direction, Game, Skill};

/// Steers one seat.
pub trait Bot: Send + Sync {
    /// The next turn, or `None` to leave the snake as it is.
    fn choose(&mut self, game: &Game, seat: usize) -> Option<Direction>;

    /// The cells that it plans to enter after the move just chosen.
    fn route(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn is_sure_to_win(&self) -> bool {
        false
    }
}

/// All that takes a search. A game that only people play needs none of it.
pub trait Computer: Sync {
    fn rival(&self, skill: Skill, seed: u64) -> Box<dyn Bot>;
    fn autopilot(&self) -> Box<dyn Bot>;
    fn hint(&self, board: &Board, intended: Direction) -> Option<Hint>;
    /// The last step of a lost game from which the snake could have lived, and how.
    fn escape_route(&self, lost: Playback) -> Option<EscapeRoute>;
}

/// The players of the `bots` crate.
pub struct Bots;

impl Computer for Bots {
    fn rival(&self, skill: Skill, seed: u64) -> Box<dyn Bot> {
        Box::new(RivalBot { skill, seed })
    }

    fn autopilot(&self) -> Box<dyn Bot> {
        Box::new(Autopilot::new())
    }

    fn hint(&self, board: &Board, intended: Direction) -> Option<Hint> {
        Some(bots::hint(board, intended))
    }

    fn escape_route(&self, mut lost: Playback) -> Option<EscapeRoute> {
        EscapeRoute::last(lost.replay().steps(), &mut |steps| {
            lost.seek(steps);
            lost.game().clone()
        })
    }
}

struct RivalBot {
    skill: Skill,
    seed: u64,
}

impl Bot for RivalBot {
    fn choose(&mut self, game: &Game, seat: usize) -> Option<Direction> {
        let seed = self.seed.wrapping_add(game.standings().round.into());
        Some(Rival::new(self.skill, seed).choose(game.board(), seat))
    }
}

impl Bot for Autopilot {
    fn choose(&mut self, game: &Game, _seat: usize) -> Option<Direction> {
        Some(Self::choose(self, game.board()))
    }

    fn route(&self) -> Vec<Cell> {
        Self::route(self).collect()
    }

    fn is_sure_to_win(&self) -> bool {
        Self::is_sure_to_win(self)
    }
}
