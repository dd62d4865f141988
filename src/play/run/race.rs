//! A race against a ghost, and how it stands.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::{Phase, Run};
use crate::game::level::Goal;
use crate::replay::Playback;

impl Run {
    pub fn ghost(&self) -> Option<&Playback> {
        self.ghost.as_ref()
    }

    pub fn race(&mut self, ghost: Option<Playback>) {
        self.ghost = ghost;
        self.follow_game();
    }

    pub fn take_ghost(&mut self) -> Option<Playback> {
        self.ghost.take()
    }

    /// Compares the two scores after the same number of steps, and at the end the final ones.
    pub fn race_standing(&self) -> Option<String> {
        if let Some(level) = self.level().filter(|_| self.phase().has_ended()) {
            return self.standing_in_level(level.goal);
        }
        let (own, ghost) = (self.game().score(), self.ghost()?);
        let (so_far, last) = (ghost.game().score(), ghost.final_score());
        Some(match (self.phase().has_ended(), own.cmp(&last), own.cmp(&so_far)) {
            (true, Greater, _) => format!("You won {own} to {last}"),
            (true, Less, _) => format!("You lost {own} to {last}"),
            (true, Equal, _) => format!("A draw, {own} to {last}"),
            (false, _, Greater) => format!("You are {} ahead of the ghost", own - so_far),
            (false, _, Less) => format!("The ghost is {} ahead", so_far - own),
            (false, _, Equal) => "Level with the ghost".into(),
        })
    }

    /// The quicker win is the better, or where the goal is to last, the higher score.
    fn standing_in_level(&self, goal: Goal) -> Option<String> {
        let (game, ghost) = (self.game(), self.ghost().filter(|_| self.phase() == Phase::Won)?);
        let has_ghost_stopped = ghost.next_move().is_none();
        if has_ghost_stopped && Phase::at_end_of(ghost.game()) != Phase::Won {
            return Some("You beat the ghost, which did not win".into());
        }
        let (own, other, order, unit) = match (goal, game.steps(), ghost.replay().steps()) {
            (Goal::Steps(_), ..) => {
                let (own, other) = (game.score(), ghost.final_score());
                (own, other, own.cmp(&other), "points")
            }
            (_, own, other) => (own, other, other.cmp(&own), "steps"),
        };
        Some(match order {
            Greater => format!("You beat the ghost, {own} {unit} to {other}"),
            Less => format!("The ghost stays ahead, {other} {unit} to {own}"),
            Equal => "A draw with the ghost".into(),
        })
    }
}
