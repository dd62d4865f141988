//! What is on show: the run, or the replay in front of it.

use super::{Choice, Run, Session, Viewing};
use crate::game::{Cell, Direction, Game, Outcome};
use crate::play::Phase;
use crate::replay::Replay;

impl Session {
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn viewing(&self) -> Option<&Viewing> {
        self.viewing.as_ref()
    }

    pub fn game(&self) -> &Game {
        self.viewing().map_or(self.run.game(), |viewing| viewing.playback.game())
    }

    pub fn replay(&self) -> &Replay {
        self.viewing().map_or(self.run.replay(), |viewing| viewing.playback.replay())
    }

    pub fn choice(&self) -> Choice {
        self.viewing().map_or(self.choice, |_| Choice::fresh(self.replay().rules))
    }

    pub fn phase(&self) -> Phase {
        self.viewing().map_or(self.run.phase(), Viewing::phase)
    }

    /// The way that the next step goes.
    pub fn heading(&self) -> Direction {
        match self.viewing() {
            Some(viewing) => viewing.playback.next_move().unwrap_or(self.game().board().heading()),
            None => self.run.heading(),
        }
    }

    /// The run, unless a replay hides it.
    pub fn live_run(&self) -> Option<&Run> {
        self.viewing.is_none().then_some(&self.run)
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.live_run()?.ghost().map(|ghost| ghost.game())
    }

    /// The cells that the autopilot plans to take, or the one that a hint suggests.
    pub fn route(&self) -> Vec<Cell> {
        let Some(run) = self.live_run().filter(|run| !run.phase().has_ended()) else {
            return Vec::new();
        };
        let board = run.game().board();
        let first = run.autopilot().map(|_| run.heading()).or_else(|| Some(run.hint()?.direction));
        let mut route = Vec::from_iter(first.and_then(|way| board.neighbour(board.head(), way)));
        route.extend(run.autopilot().into_iter().flat_map(|autopilot| autopilot.route()));
        route
    }

    /// The cell that the snake hit, or its head where it hit a wall or was trapped.
    pub fn crash(&self) -> Option<Cell> {
        let board = self.game().board();
        match self.game().outcome()? {
            Outcome::Won => None,
            Outcome::HitWall | Outcome::Trapped => Some(board.head()),
            Outcome::HitBlock | Outcome::HitBody => board.neighbour(board.head(), board.heading()),
        }
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Changes whenever the board changes other than by a step.
    pub fn jumps(&self) -> u32 {
        self.jumps
    }

    /// How long the last step should take to draw, or `None` when it should simply appear.
    pub fn glide_millis(&self) -> Option<u32> {
        self.glide_millis
    }

    pub(super) fn note_jump(&mut self) {
        self.jumps += 1;
        self.refused_code = None;
        (self.glide_millis, self.last_cue, self.is_ending_dismissed) = (None, None, false);
    }
}
