//! Games that may never end by themselves, so that the player has to be able to end them.

use crate::level::Goal;
use crate::{Game, Snake};

/// A game has stalled after this many steps without an apple for each cell of its board.
const STEPS_PER_CELL: u32 = 2;
/// A large board stalls no later than this.
const MAX_STEPS_WITHOUT_APPLE: u32 = 300;

#[doc(hidden)]
impl Game {
    /// Whether the player should be offered a way to end the game.
    pub fn can_be_finished(&self) -> bool {
        self.is_endless() || self.is_stalled()
    }

    /// Whether nothing can ever stop the snake.
    pub fn is_endless(&self) -> bool {
        self.board().wraps() && self.board().snakes()[0].immunity == Snake::PERMANENT
    }

    /// Whether the snake has gone so long without an apple that perhaps none can be eaten.
    ///
    /// Only a search of every position could be sure, and ending the game here would change what
    /// released replays mean. Matches, and levels that are won by lasting, end by themselves.
    pub fn is_stalled(&self) -> bool {
        let board = self.board();
        let patience = (STEPS_PER_CELL * board.size().area() as u32).min(MAX_STEPS_WITHOUT_APPLE);
        board.steps() - self.last_meal >= patience
            && board.seats() == 1
            && !matches!(board.mechanics().goal, Some(Goal::Steps(_)))
    }
}
