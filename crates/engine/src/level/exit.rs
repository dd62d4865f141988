//! A level's exit, which is shut until enough apples are eaten.

use crate::context::HookContext;
use crate::{BannerKind, Board, Cell, Event, Interest, Kind, Label, Piece};

pub static EXIT: Kind = Kind { interest: Interest::Notable, ..Kind::new("exit") };

/// A shut exit can be crossed. Its value is the apples that are still to be eaten.
pub static SHUT_EXIT: Kind =
    Kind { interest: Interest::Nearby, label: Label::Count, ..Kind::new("shut_exit") };

pub(crate) static OPENED: Event = Event::with_banner(BannerKind::Milestone, "exit_opened");

/// An exit with that many apples still to be eaten.
pub(super) fn piece(apples_left: u32) -> Piece {
    match apples_left {
        0 => EXIT.piece(),
        left => SHUT_EXIT.piece().with_value(left as u8),
    }
}

/// Shows on each shut exit how many of `apples` are left to eat, or opens it.
pub(super) fn count_down(context: &mut HookContext, apples: u16) {
    let exit = piece(u32::from(apples).saturating_sub(context.board.apples_eaten()));
    for (cell, _) in context.board.terrain().matching(&|piece| piece.is(&SHUT_EXIT)) {
        context.board.set_terrain(cell, Some(exit));
        if exit.is(&EXIT) {
            context.report(&OPENED);
        }
    }
}

pub fn open_exits(board: &Board) -> impl Iterator<Item = Cell> {
    board.terrain().all().iter().filter(|(_, piece)| piece.is(&EXIT)).map(|(cell, _)| *cell)
}

/// Whether a head is on an open exit.
pub(super) fn is_reached(board: &Board) -> bool {
    board.snakes().iter().any(|snake| board.terrain().has(snake.head().cell, &EXIT))
}
