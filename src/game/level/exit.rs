//! A level's exit, which is shut until enough apples are eaten.

use crate::game::look::{Finish, Paint, fill, flat, glass, line, solid, wash};
use crate::game::state::State;
use crate::game::{Board, Cell, Event, Fanfare, Interest, Kind, Label, Piece};

const ARCH: &str = "M-8 9V-1a8 8 0 0 1 16 0V9z";

pub(super) static EXIT: Kind = Kind {
    class: "exit",
    name: "exit",
    interest: Interest::Notable,
    art: &[
        wash(Paint::Bonus, ARCH),
        line(Paint::Bonus, 2, ARCH),
        fill(Paint::Bonus, "M-3-3 4 2-3 7z"),
    ],
    shape: &[
        flat(Finish::Ring, Paint::Bonus, 48),
        glass(Paint::Bonus, [0, 56, 0], [34, 56, 34], 30),
        solid(Paint::Bonus, [0, 116, 0], [14, 8, 14], 8),
    ],
    ..Kind::PLAIN
};

/// It can be crossed. Its value is the apples that are still to be eaten.
static SHUT_EXIT: Kind = Kind {
    class: "exit shut",
    name: "shut exit",
    interest: Interest::Nearby,
    label: Label::Count(Paint::Steel),
    art: &[line(Paint::Steel, 2, ARCH)],
    shape: &[flat(Finish::Ring, Paint::Steel, 48)],
    ..Kind::PLAIN
};

static OPENED: Event = Event::cheered(Fanfare::Milestone, "The exit is open!");

/// An exit with that many apples still to be eaten.
pub(super) fn piece(apples_left: u32) -> Piece {
    match apples_left {
        0 => EXIT.piece(),
        left => SHUT_EXIT.piece().valued(left as u8),
    }
}

/// Shows on each shut exit how many of `apples` are left to eat, or opens it.
pub(super) fn count_down(state: &mut State, apples: u16) {
    let exit = piece(u32::from(apples).saturating_sub(state.board.apples_eaten()));
    for (cell, _) in state.board.terrain().such_that(&|piece| piece.is(&SHUT_EXIT)) {
        state.board.set_terrain(cell, Some(exit));
        if exit.is(&EXIT) {
            state.report(&OPENED);
        }
    }
}

pub(crate) fn open_exits(board: &Board) -> impl Iterator<Item = Cell> {
    board.terrain().all().iter().filter(|(_, piece)| piece.is(&EXIT)).map(|(cell, _)| *cell)
}

/// Whether a head is on an open exit.
pub(super) fn is_reached(board: &Board) -> bool {
    board.snakes().iter().any(|snake| board.terrain().has(snake.head().cell, &EXIT))
}
