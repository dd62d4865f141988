//! Finds the last moment of a lost game at which the snake could still have lived.

use super::prospect::{self, Prospect};
use crate::game::{Cell, Direction, Game};

/// A way out goes on at least this far, so that there is something to follow.
const FEWEST_STEPS: usize = 8;
/// The search from one position floods at most about this many cells, and is given up after that.
const MOST_WORK: usize = 400_000;
const MOST_POSITIONS: usize = 1_000;

/// Steps that take the snake from a position to where it can go on for as long as it likes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WayOut {
    /// The steps of the game that come before it.
    pub start: u32,
    /// Each with the cell that it brings the head to.
    pub steps: Vec<(Direction, Cell)>,
}

impl WayOut {
    /// Searches back from a crash on step `end`. `game_after` gives the game after so many steps.
    ///
    /// A snake that can live from one step could from all before it, so a few positions tell.
    pub fn last(end: u32, game_after: &mut dyn FnMut(u32) -> Game) -> Option<Self> {
        let mut way_out_at = |start| Self::of(&game_after(start));
        let (mut lost, mut leap) = (end, 1);
        let mut found = loop {
            if lost == 0 {
                return None;
            }
            let start = lost.saturating_sub(leap);
            match way_out_at(start) {
                Some(found) => break found,
                None => (lost, leap) = (start, leap * 2),
            }
        };
        while lost - found.start > 1 {
            let start = found.start.midpoint(lost);
            match way_out_at(start) {
                Some(later) => found = later,
                None => lost = start,
            }
        }
        Some(found)
    }

    fn of(game: &Game) -> Option<Self> {
        let mut positions = (MOST_WORK / game.board().size().area()).min(MOST_POSITIONS);
        let mut steps = Vec::new();
        search(game, &mut steps, &mut positions).then(|| Self { start: game.steps(), steps })
    }

    /// What is left of it for a snake that has kept to it so far.
    pub fn ahead_of(&self, game: &Game) -> &[(Direction, Cell)] {
        let taken = game.steps().wrapping_sub(self.start) as usize;
        let is_on_it = taken == 0
            || self.steps.get(taken - 1).is_some_and(|&(_, cell)| cell == game.board().head());
        if is_on_it { &self.steps[taken..] } else { &[] }
    }
}

/// Adds to `steps` until the snake is in the clear, trying the most promising way first.
fn search(game: &Game, steps: &mut Vec<(Direction, Cell)>, positions: &mut usize) -> bool {
    let (board, mut clear, mut tight) = (game.board(), Vec::new(), Vec::new());
    for way in board.heading().straight_first() {
        if *positions > 0 && board.way_for(way) == way && board.is_safe(way) {
            *positions -= 1;
            let mut next = game.clone();
            next.step(Some(way));
            match prospect::of(&next) {
                Prospect::Clear(_) => clear.push((way, next, true)),
                Prospect::Tight(_) => tight.push((way, next, false)),
                Prospect::Trapped(_) => {}
            }
        }
    }
    clear.into_iter().chain(tight).any(|(way, next, is_clear)| {
        steps.push((way, next.board().head()));
        let has_arrived = is_clear && (steps.len() >= FEWEST_STEPS || next.outcome().is_some());
        let is_found = has_arrived || search(&next, steps, positions);
        if !is_found {
            steps.pop();
        }
        is_found
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{pictured, play};

    fn way_out(picture: &str, moves: &str) -> Option<WayOut> {
        let after = |steps: u32| {
            let mut game = pictured("", picture);
            play(&mut game, &moves[..steps as usize]);
            game
        };
        let end = moves.len() as u32;
        assert!(after(end).outcome().is_some(), "the moves end in a crash");
        let found = WayOut::last(end, &mut { after })?;
        let mut game = after(found.start);
        found.steps.iter().for_each(|&(way, _)| _ = game.step(Some(way)));
        assert!(game.outcome().is_none() && game.can_last(10), "{found:?}");
        Some(found)
    }

    #[test]
    fn a_wall_could_have_been_missed_on_the_last_step() {
        let found = way_out(". . . . .\no o H . .\n. . . . .", "RRR").unwrap();
        assert_eq!(found.start, 2);
    }

    #[test]
    fn a_dead_end_was_lost_at_its_mouth() {
        let picture = "
            . . . . # # # # # #
            o o H . . . . . . .
            . . . . # # # # # #";
        let found = way_out(picture, "RRRRRRRR").unwrap();
        assert_eq!(found.start, 1);
        assert!(found.steps[0].0.is_vertical());
    }

    #[test]
    fn a_game_that_was_lost_from_the_start_has_none() {
        assert_eq!(way_out("o o H . .", "RRR"), None);
    }
}
