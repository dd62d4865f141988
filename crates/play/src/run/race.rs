//! A race against a ghost, and how it stands.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use engine::level::Goal;
use engine::replay::Playback;
use words::t;

use super::ghost::Ghost;
use super::state::Run;
use super::status::Status;
use crate::friends::SharedReplay;

impl Run {
    pub fn ghost(&self) -> Option<&Playback> {
        self.ghost.as_ref().map(|ghost| &ghost.playback)
    }

    /// All that it takes to race the same ghost again.
    pub fn shared_ghost(&self) -> Option<SharedReplay> {
        self.ghost.as_ref().map(Ghost::shared)
    }

    /// The name of the friend who is being raced, as an argument of a message.
    pub fn friend_name(&self) -> Option<String> {
        self.ghost.as_ref()?.friend_name()
    }

    pub(crate) fn set_ghost(&mut self, ghost: Option<Ghost>) {
        self.ghost = ghost;
        self.follow_game();
    }

    pub(crate) fn take_ghost(&mut self) -> Option<Ghost> {
        self.ghost.take()
    }

    /// Whether this is a finished answer to a friend's challenge. A level has to be won for that.
    pub fn can_be_sent_back(&self) -> bool {
        self.ghost.as_ref().is_some_and(|ghost| !ghost.is_own)
            && self.status.has_ended()
            && !self.replay.is_practice
            && (self.level().is_none() || self.status == Status::Won)
    }

    /// How the run compares with the ghost's, once it has ended. `Greater` is a win.
    pub fn race_result(&self) -> Option<Ordering> {
        let ghost = self.ghost().filter(|_| self.status.has_ended())?;
        let by_score = self.game.score().cmp(&ghost.final_score());
        let Some(level) = self.level() else { return Some(by_score) };
        // The quicker win is the better one. Where the goal is to survive, the higher score is.
        (self.status == Status::Won).then(|| match level.goal {
            _ if has_lost_level(ghost) => Greater,
            Goal::Steps(_) => by_score,
            _ => ghost.replay().steps().cmp(&self.game.steps()),
        })
    }

    /// Says who has won the race. In a level the goal comes first, unless the friend has a name.
    pub fn race_headline(&self) -> Option<String> {
        let (ghost, is_level) = (self.ghost.as_ref()?, self.level().is_some());
        Some(match (self.race_result()?, ghost.friend_name()) {
            (_, None) if is_level => return None,
            (Greater, _) if self.has_autopilot() => t!(banner_autopilot_win),
            (Greater, Some(name)) => t!(race_headline_won, name),
            (Less, Some(name)) if is_level => t!(race_headline_lost_in_level, name),
            (Less, Some(name)) => t!(race_headline_lost, name),
            (Equal, Some(name)) => t!(race_headline_drawn, name),
            (Greater, None) if ghost.is_own => t!(race_headline_won_own),
            (Less, None) if ghost.is_own => t!(race_headline_lost_own),
            (Greater, None) => t!(race_headline_won_nameless),
            (Less, None) => t!(race_headline_lost_nameless),
            (Equal, None) => t!(race_headline_drawn_nameless),
        })
    }

    /// Compares the two scores after the same number of steps, and at the end the final ones.
    pub fn race_standing(&self) -> Option<String> {
        let (own, ghost) = (self.game.score(), self.ghost()?);
        if !self.status.has_ended() {
            let other = ghost.game().score();
            let lead = own.abs_diff(other);
            return Some(match (own.cmp(&other), self.friend_name()) {
                (Greater, Some(name)) => t!(race_ahead_of_friend, lead, name),
                (Less, Some(name)) => t!(race_behind_friend, lead, name),
                (Equal, Some(name)) => t!(race_even_with_friend, name),
                (Greater, None) => t!(race_ahead, lead),
                (Less, None) => t!(race_behind, lead),
                (Equal, None) => t!(race_even),
            });
        }
        let (result, other) = (self.race_result()?, ghost.final_score());
        Some(match (self.level(), result) {
            (Some(level), _) => self.standing_in_level(level.goal, ghost, result),
            (None, Greater) => t!(race_won, own, other),
            (None, Less) => t!(race_lost, own, other),
            (None, Equal) => t!(race_drawn, own, other),
        })
    }

    fn standing_in_level(&self, goal: Goal, ghost: &Playback, result: Ordering) -> String {
        let is_on_points = matches!(goal, Goal::Steps(_));
        let (own, other) = match is_on_points {
            true => (self.game.score(), ghost.final_score()),
            false => (self.game.steps(), ghost.replay().steps()),
        };
        match result {
            _ if has_lost_level(ghost) => t!(race_ghost_did_not_win),
            Greater if is_on_points => t!(race_won_on_points, own, other),
            Less if is_on_points => t!(race_lost_on_points, own, other),
            Greater => t!(race_won_on_steps, own, other),
            Less => t!(race_lost_on_steps, own, other),
            Equal => t!(race_drawn_in_level),
        }
    }
}

fn has_lost_level(ghost: &Playback) -> bool {
    ghost.next_move().is_none() && Status::at_end_of(ghost.game()) != Status::Won
}
