//! A race against a ghost, and how it stands.

use std::cmp::Ordering::{Equal, Greater, Less};

use engine::level::Goal;
use engine::replay::Playback;
use words::t;

use super::state::Run;
use super::status::Status;

impl Run {
    pub fn ghost(&self) -> Option<&Playback> {
        self.ghost.as_ref()
    }

    pub(crate) fn race(&mut self, ghost: Option<Playback>) {
        self.ghost = ghost;
        self.follow_game();
    }

    pub(crate) fn take_ghost(&mut self) -> Option<Playback> {
        self.ghost.take()
    }

    /// Compares the two scores after the same number of steps, and at the end the final ones.
    pub fn race_standing(&self) -> Option<String> {
        let (own, ghost) = (self.game.score(), self.ghost()?);
        if !self.status.has_ended() {
            let other = ghost.game().score();
            return Some(match own.cmp(&other) {
                Greater => t!(race_ahead, lead = own - other),
                Less => t!(race_behind, lead = other - own),
                Equal => t!(race_even),
            });
        }
        if let Some(level) = self.level() {
            return (self.status == Status::Won).then(|| self.standing_in_level(level.goal, ghost));
        }
        let other = ghost.final_score();
        Some(match own.cmp(&other) {
            Greater => t!(race_won, own, other),
            Less => t!(race_lost, own, other),
            Equal => t!(race_drawn, own, other),
        })
    }

    /// The quicker win is the better one. Where the goal is to survive, the higher score is.
    fn standing_in_level(&self, goal: Goal, ghost: &Playback) -> String {
        if ghost.next_move().is_none() && Status::at_end_of(ghost.game()) != Status::Won {
            return t!(race_ghost_did_not_win);
        }
        if let Goal::Steps(_) = goal {
            let (own, other) = (self.game.score(), ghost.final_score());
            return match own.cmp(&other) {
                Greater => t!(race_won_on_points, own, other),
                Less => t!(race_lost_on_points, own, other),
                Equal => t!(race_drawn_in_level),
            };
        }
        let (own, other) = (self.game.steps(), ghost.replay().steps());
        match own.cmp(&other) {
            Less => t!(race_won_on_steps, own, other),
            Greater => t!(race_lost_on_steps, own, other),
            Equal => t!(race_drawn_in_level),
        }
    }
}
