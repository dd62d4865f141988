//! The classes and text of one cell.

use crate::game::{Apple, Board, Cell, Direction, Mode, Tile};

#[derive(Clone, PartialEq, Eq)]
pub struct Look {
    pub class: String,
    pub text: &'static str,
}

/// The family of shapes that the stylesheet draws a mode with.
pub fn skin(board: &Board) -> &'static str {
    match board.rules().mode {
        Mode::Classic | Mode::Chase => "dragon",
        Mode::Arcade => "squares",
        Mode::Feast | Mode::Arena => "smooth",
    }
}

impl Look {
    pub fn empty() -> Self {
        Self { class: "cell".into(), text: "" }
    }

    pub fn of(board: &Board, ghost: Option<&Board>, cell: Cell) -> Self {
        let (kind, text) = match board.tile(cell) {
            Tile::Free => ("", ""),
            Tile::Snake if cell == board.head() => (" snake-head", "🐲"),
            Tile::Snake => (" snake-body", "●"),
            Tile::Apple => (" apple", "🍎"),
            Tile::Bonus => (" bonus", ""),
            Tile::Block => (" block", ""),
        };
        let mut class = format!("cell{kind}");
        if board.tile(cell) == Tile::Snake && cell != board.head() {
            let (joint, is_tail) = (board.joint(cell), cell == board.tail());
            // In a fixed order, so that swapping head and tail leaves the middle as it is.
            for way in Direction::ALL {
                if way == joint.exited || (!is_tail && way == joint.entered.opposite()) {
                    class += &format!(" to-{}", way.name());
                }
            }
            class += if is_tail { " tip" } else { "" };
        }
        if let Some(apple) = board.apple_at(cell) {
            class += if apple.is_big() { " big" } else { "" };
            class += if board.portal_exit(&apple).is_some() { " portal" } else { "" };
            class += if needs_sprite(&apple) { " lifted" } else { "" };
        }
        if ghost.is_some_and(|ghost| ghost.tile(cell) == Tile::Snake) {
            class += " ghost";
        }
        Self { class, text: if skin(board) == "dragon" { text } else { "" } }
    }
}

/// A cell cannot draw what leaves it: a row clips its contents.
pub fn needs_sprite(apple: &Apple) -> bool {
    apple.is_big() || apple.drift != (0, 0) || apple.pair.is_some()
}
