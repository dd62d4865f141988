//! Finds the last moment of a lost game at which the snake could still have lived.

use engine::{Cell, Direction, Game};

use super::safety::{self, Safety};

/// An escape route is at least this long, so that the player has something to follow.
const MIN_STEPS: usize = 8;
/// The search from one position floods at most about this many cells, and is given up after that.
const MAX_WORK: usize = 400_000;
const MAX_POSITIONS: usize = 1_000;

/// Steps that take the snake from a position to where it can go on for as long as it likes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EscapeRoute {
    /// The number of steps that the game has taken when the route begins.
    pub start: u32,
    /// Each step's direction, and the cell that it takes the head to.
    pub steps: Vec<(Direction, Cell)>,
}

impl EscapeRoute {
    /// Searches back from a crash on step `end`. `game_after` gives the game after so many steps.
    ///
    /// A snake that can escape from one step could from all earlier ones, so it searches by halves.
    pub fn last(end: u32, game_after: &mut dyn FnMut(u32) -> Game) -> Option<Self> {
        let mut escape_at = |start| Self::of(&game_after(start));
        let (mut lost, mut distance) = (end, 1);
        let mut found = loop {
            if lost == 0 {
                return None;
            }
            let start = lost.saturating_sub(distance);
            match escape_at(start) {
                Some(found) => break found,
                None => (lost, distance) = (start, distance * 2),
            }
        };
        while lost - found.start > 1 {
            let start = found.start.midpoint(lost);
            match escape_at(start) {
                Some(later) => found = later,
                None => lost = start,
            }
        }
        Some(found)
    }

    fn of(game: &Game) -> Option<Self> {
        let mut positions_left = (MAX_WORK / game.board().size().area()).min(MAX_POSITIONS);
        let mut steps = Vec::new();
        search(game, &mut steps, &mut positions_left).then(|| Self { start: game.steps(), steps })
    }

    /// The steps that remain, or none if the snake has left the route.
    pub fn ahead_of(&self, game: &Game) -> &[(Direction, Cell)] {
        let taken = game.steps().wrapping_sub(self.start) as usize;
        let is_on_route = taken == 0
            || self.steps.get(taken - 1).is_some_and(|&(_, cell)| cell == game.board().head());
        if is_on_route { &self.steps[taken..] } else { &[] }
    }
}

/// Adds to `steps` until the snake is safe, trying the most promising direction first.
fn search(game: &Game, steps: &mut Vec<(Direction, Cell)>, positions_left: &mut usize) -> bool {
    let (board, mut safe, mut tight) = (game.board(), Vec::new(), Vec::new());
    for direction in board.heading().straight_first() {
        if *positions_left > 0
            && board.direction_for(direction) == direction
            && board.is_safe(direction)
        {
            *positions_left -= 1;
            let mut next = game.clone();
            next.step(Some(direction));
            match safety::assess(&next) {
                Safety::Safe(_) => safe.push((direction, next, true)),
                Safety::Tight(_) => tight.push((direction, next, false)),
                Safety::Trapped(_) => {}
            }
        }
    }
    safe.into_iter().chain(tight).any(|(direction, next, is_safe)| {
        steps.push((direction, next.board().head()));
        let has_arrived = is_safe && (steps.len() >= MIN_STEPS || next.outcome().is_some());
        let is_found = has_arrived || search(&next, steps, positions_left);
        if !is_found {
            steps.pop();
        }
        is_found
    })
}

#[cfg(test)]
mod tests {
    use engine::testing::{pictured, play};

    use super::*;

    fn escape(picture: &str, moves: &str) -> Option<EscapeRoute> {
        let after = |steps: u32| {
            let mut game = pictured("", picture);
            play(&mut game, &moves[..steps as usize]);
            game
        };
        let end = moves.len() as u32;
        assert!(after(end).outcome().is_some(), "the moves end in a crash");
        let found = EscapeRoute::last(end, &mut { after })?;
        let mut game = after(found.start);
        found.steps.iter().for_each(|&(direction, _)| _ = game.step(Some(direction)));
        assert!(game.outcome().is_none() && game.can_survive(10), "{found:?}");
        Some(found)
    }

    #[test]
    fn a_wall_could_have_been_missed_on_the_last_step() {
        let found = escape(". . . . .\no o H . .\n. . . . .", "RRR").unwrap();
        assert_eq!(found.start, 2);
    }

    #[test]
    fn a_dead_end_was_lost_at_its_mouth() {
        let picture = "
            . . . . # # # # # #
            o o H . . . . . . .
            . . . . # # # # # #";
        let found = escape(picture, "RRRRRRRR").unwrap();
        assert_eq!(found.start, 1);
        assert!(found.steps[0].0.is_vertical());
    }

    #[test]
    fn a_game_that_was_lost_from_the_start_has_none() {
        assert_eq!(escape("o o H . .", "RRR"), None);
    }
}
