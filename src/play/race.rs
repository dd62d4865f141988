//! How a race stands, in words.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::Run;

impl Run {
    /// Compares the two scores after the same number of steps, and at the end the final ones.
    pub fn race_standing(&self) -> Option<String> {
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
}
