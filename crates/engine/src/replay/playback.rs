use std::sync::Arc;

use super::Replay;
use crate::{Direction, Game};

/// A seek plays forward from the nearest of at most this many copies of the game.
const CHECKPOINTS: u32 = 64;
/// Checkpoints are at least this many steps apart, since a short game needs only a few.
const CLOSEST_CHECKPOINTS: u32 = 100;

/// A checked replay with a position in it: what a viewer watches, and what moves a ghost.
pub struct Playback {
    pub(super) code: Arc<str>,
    pub(super) replay: Replay,
    pub(super) game: Game,
    pub(super) checkpoints: Vec<Game>,
    pub(super) final_score: u32,
}

/// A move to a position that may be too far to reach at once.
pub struct Seek {
    game: Game,
    pub goal: u32,
}

impl Playback {
    pub fn code(&self) -> &Arc<str> {
        &self.code
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The recording, and the game at this position.
    pub fn into_parts(self) -> (Replay, Game) {
        (self.replay, self.game)
    }

    pub fn final_score(&self) -> u32 {
        self.final_score
    }

    /// The first snake's next recorded direction, or `None` at the end.
    pub fn next_move(&self) -> Option<Direction> {
        self.next_move_of(self.game.board().snakes()[0].seat)
    }

    /// The next recorded direction of `seat`, or `None` at the end.
    pub fn next_move_of(&self, seat: usize) -> Option<Direction> {
        self.replay.tracks[seat].after(self.game.steps())
    }

    /// Moves at once to the position after `steps` steps, or to the end.
    pub fn seek(&mut self, steps: u32) {
        let goal = steps.min(self.replay.steps());
        if let Some(checkpoint) = self.shortcut_to(goal) {
            self.game = checkpoint.clone();
        }
        play_to(goal, &mut self.game, &self.replay);
    }

    /// Like [`seek`](Self::seek), but the position stays until the seek has arrived.
    pub fn begin_seek(&self, steps: u32) -> Seek {
        let goal = steps.min(self.replay.steps());
        Seek { game: self.shortcut_to(goal).unwrap_or(&self.game).clone(), goal }
    }

    /// Takes `seek` up to that many steps further, and says whether it has arrived.
    pub fn continue_seek(&mut self, seek: &mut Seek, steps: u32) -> bool {
        play_to(seek.goal.min(seek.game.steps() + steps), &mut seek.game, &self.replay);
        let has_arrived = seek.game.steps() == seek.goal;
        if has_arrived {
            self.game = seek.game.clone();
        }
        has_arrived
    }

    /// The checkpoint to play on from, unless the present position is as good.
    fn shortcut_to(&self, goal: u32) -> Option<&Game> {
        let checkpoint = &self.checkpoints[(goal / spacing(&self.replay)) as usize];
        let now = self.game.steps();
        (goal < now || now + 1 < checkpoint.steps()).then_some(checkpoint)
    }
}

fn play_to(goal: u32, game: &mut Game, replay: &Replay) {
    while game.steps() < goal {
        game.step_all(&replay.directions_after(game.steps()));
    }
}

/// The steps from one checkpoint to the next.
pub(super) fn spacing(replay: &Replay) -> u32 {
    (replay.steps() / CHECKPOINTS + 1).max(CLOSEST_CHECKPOINTS)
}
