//! The edges close in, a ring at a time, so that no round goes on for ever.

use crate::game::hooks::Hooks;
use crate::game::look::{Paint, fill, line, solid, wash};
use crate::game::state::State;
use crate::game::*;

pub(super) static EDGE: Kind = Kind {
    class: "edge",
    name: "wall",
    entry: Entry::Solid,
    outcome: Outcome::HitWall,
    epitaph: "The edge closed in on you.",
    art: &[fill(Paint::Block, "M-10.3-10.3h20.6v20.6h-20.6z")],
    shape: &[solid(Paint::Block, [0, 24, 0], [50, 28, 50], 3)],
    ..Kind::PLAIN
};

/// Lies on the ring that closes next.
pub(super) static WARNING: Kind = Kind {
    class: "closing",
    name: "closing edge",
    interest: Interest::Shunned,
    art: &[
        wash(Paint::Danger, "M-10-10h20v20h-20z"),
        line(Paint::Danger, 2, "M-9-1-1-9M-7 7 7-7M1 9 9 1"),
    ],
    shape: &[solid(Paint::Danger, [0, 1, 0], [40, 3, 40], 3)],
    ..Kind::PLAIN
};

static WARNED: Event = Event::cheered(Fanfare::Milestone, "The edges close in!");
static CLOSED: Event = Event::told("The edge has moved in.");

const OPEN_MILLIS: u32 = 60_000;
/// A warning lasts at least this long, and at least this many steps.
const WARNING_MILLIS: u32 = 2_000;
const WARNING_STEPS: u32 = 12;
/// A Manual round has as many steps as one at the mode's own speed.
const MANUAL_STAND_IN_MILLIS: u32 = 130;

/// When the rings close, in the steps of a round.
struct Timetable {
    step_millis: u32,
    first: u32,
    warning: u32,
}

impl Timetable {
    fn of(board: &Board) -> Self {
        let step_millis = board.rules().speed.millis().map_or(MANUAL_STAND_IN_MILLIS, u32::from);
        let warning = WARNING_MILLIS.div_ceil(step_millis).max(WARNING_STEPS);
        Self { step_millis, first: OPEN_MILLIS.div_ceil(step_millis), warning }
    }

    /// The ring that closes on this step or is the next to, and the steps until it does.
    fn next(&self, steps: u32) -> (u32, u32) {
        let period = 2 * self.warning;
        let ring = steps.saturating_sub(self.first).div_ceil(period);
        (ring, self.first + ring * period - steps)
    }
}

/// It acts like a twist that every game with several seats has.
pub(in crate::game) struct Closing;

impl Hooks for Closing {
    fn after_step(&self, state: &mut State) {
        let timetable = Timetable::of(&state.board);
        let (ring, steps_left) = timetable.next(state.board.steps());
        if steps_left > timetable.warning {
            return;
        }
        let size = state.board.size();
        let cells = Vec::from_iter(size.cells().filter(|&cell| ring_of(size, cell) == ring));
        if steps_left == 0 {
            return close(state, &cells);
        }
        // On every step, since an apple that is eaten leaves a gap.
        for cell in cells {
            let board = &mut state.board;
            if board.items().get(cell).is_none()
                && board.apple_at(cell).is_none()
                && !board.is_walled(cell)
            {
                board.set_item(cell, Some(WARNING.piece()));
            }
        }
        if (ring, steps_left) == (0, timetable.warning) {
            state.report(&WARNED);
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let timetable = Timetable::of(board);
        let (ring, left) = timetable.next(board.steps());
        let total = if ring == 0 { timetable.first } else { 2 * timetable.warning };
        let in_units = |steps: u32| match board.rules().speed {
            Speed::Manual => steps,
            Speed::Millis(_) => (steps * timetable.step_millis + 500) / 1000,
        };
        Gauge::countdown("Edges close in", in_units(left), in_units(total))
    }
}

/// Counted from 0 at the edge.
fn ring_of(size: Size, cell: Cell) -> u32 {
    let image = size.opposite(cell);
    cell.row.min(cell.col).min(image.row).min(image.col).into()
}

/// Makes a wall of `cells`. A snake that lies there is not hurt, and can slide off.
fn close(state: &mut State, cells: &[Cell]) {
    let board = &mut state.board;
    for &cell in cells {
        // A way that leads into the wall goes with it.
        if let Some(other) = board.terrain().get(cell).and_then(|piece| piece.other_lane(cell)) {
            board.set_terrain(other, None);
        }
    }
    for &cell in cells {
        // What an apple needs is left for the engine to rescue.
        if board.items().get(cell).is_some_and(|item| item.kind.interest != Interest::Sought) {
            board.set_item(cell, None);
        }
        board.set_terrain(cell, Some(EDGE.piece()));
    }
    for &cell in cells {
        if let Some(&apple) = state.board.apple_at(cell) {
            serving::move_or_remove(state, apple);
        }
    }
    state.is_unsettled = true;
    state.report(&CLOSED);
}
