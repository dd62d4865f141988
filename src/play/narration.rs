//! The game in words, for screen readers and the end dialog.

use super::{Phase, Stage};
use crate::game::{Board, Cell, Direction, Outcome, Tile};

impl Stage {
    /// What a screen reader should say now. A change of text is what makes it speak.
    pub fn announcement(&self) -> String {
        let (game, score) = (self.game(), self.game().score());
        let is_manual = self.viewing().is_none() && self.run().is_manual();
        match self.phase() {
            Phase::Over | Phase::Won => format!("{} Score {score}.", self.ending()),
            Phase::Paused => format!("Paused, facing {}.", self.heading().name()),
            Phase::Playing if !is_manual => self.last_cue().map_or("", |cue| cue.news()).into(),
            Phase::Playing | Phase::Ready => {
                let step = game.last_step();
                let mut words = surroundings(game.board(), self.heading());
                if step.swapped_ends {
                    words.insert_str(0, "Head and tail swapped. ");
                }
                if step.ate || step.caught_bonus {
                    words.insert_str(0, &format!("Score {score}. "));
                }
                words
            }
        }
    }

    /// Why the game ended.
    pub fn ending(&self) -> &'static str {
        match self.game().outcome() {
            Some(Outcome::Won) => "You filled the board.",
            Some(Outcome::HitWall) => "You hit the wall.",
            Some(Outcome::HitBlock) => "You hit a block.",
            Some(Outcome::HitBody) => "You ran into yourself.",
            Some(Outcome::Trapped) => "You have no move left.",
            None => "The recording ends here.",
        }
    }
}

/// Such as "Apple 3 up, 2 left. Facing right, wall in 5. Blocked: down."
fn surroundings(board: &Board, heading: Direction) -> String {
    let mut words = String::new();
    for (name, tile) in [("Apple", Tile::Apple), ("Bonus", Tile::Bonus)] {
        let cells = board.size().cells().filter(|&cell| board.tile(cell) == tile);
        if let Some(cell) = cells.min_by_key(|&cell| board.distance(board.head(), cell)) {
            words += &format!("{name} {}. ", way_to(board.head(), cell));
        }
    }
    words += &format!("Facing {}, {}.", heading.name(), ahead(board, heading));
    for side in [heading.anticlockwise(), heading.clockwise()] {
        if !board.is_safe(side) {
            words += &format!(" Blocked {}.", side.name());
        }
    }
    words
}

fn way_to(from: Cell, to: Cell) -> String {
    let vertical = (from.row.abs_diff(to.row), if to.row < from.row { "up" } else { "down" });
    let sideways = (from.col.abs_diff(to.col), if to.col < from.col { "left" } else { "right" });
    let mut words = String::new();
    for (steps, way) in [vertical, sideways].into_iter().filter(|(steps, _)| *steps > 0) {
        let comma = if words.is_empty() { "" } else { ", " };
        words += &format!("{comma}{steps} {way}");
    }
    words
}

/// The first obstacle in a straight line, and the step on which the snake would hit it.
fn ahead(board: &Board, heading: Direction) -> String {
    let mut cell = board.head();
    for steps in 1_u32.. {
        let next = board.neighbour(cell, heading);
        let obstacle = match next.map(|next| (next, board.tile(next))) {
            Some((next, _)) if next == board.head() => break,
            None => "wall",
            Some((_, Tile::Block)) => "block",
            Some((_, Tile::Snake)) => "body",
            Some((next, _)) => {
                cell = next;
                continue;
            }
        };
        return format!("{obstacle} in {steps}");
    }
    "clear".into()
}
