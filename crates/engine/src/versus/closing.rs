//! The edges close in, a ring at a time, so that no round goes on for ever.

use crate::context::HookContext;
use crate::{
    BannerKind, Board, Cell, Entry, Event, Gauge, Interest, Kind, Outcome, Size, Speed, placement,
};

pub static EDGE: Kind =
    Kind { entry: Entry::Solid, outcome: Outcome::HitWall, ..Kind::new("closed_edge") };

/// This warning lies on the ring that closes next.
pub static WARNING: Kind = Kind { interest: Interest::Avoided, ..Kind::new("closing_edge") };

pub(crate) static WARNED: Event = Event::with_banner(BannerKind::Milestone, "edges_closing");
pub(crate) static CLOSED: Event = Event::spoken("edge_closed");

const OPEN_MILLIS: u32 = 60_000;
/// A warning lasts at least this long, and at least this many steps.
const WARNING_MILLIS: u32 = 2_000;
const WARNING_STEPS: u32 = 12;
/// A Manual round has as many steps as one at the mode's own speed.
const MANUAL_STEP_MILLIS: u32 = 130;

/// When the rings close, in the steps of a round.
struct Schedule {
    step_millis: u32,
    first: u32,
    warning: u32,
}

impl Schedule {
    fn of(board: &Board) -> Self {
        let step_millis = board.rules().speed.millis().map_or(MANUAL_STEP_MILLIS, u32::from);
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

/// Warns of the ring that closes next, or closes it.
pub(super) fn advance(context: &mut HookContext) {
    let schedule = Schedule::of(&context.board);
    let (ring, steps_left) = schedule.next(context.board.steps());
    if steps_left > schedule.warning {
        return;
    }
    let size = context.board.size();
    let cells = Vec::from_iter(size.cells().filter(|&cell| ring_of(size, cell) == ring));
    if steps_left == 0 {
        return close(context, &cells);
    }
    // Warnings are put down on every step, since an apple that is eaten leaves a gap.
    for cell in cells {
        let board = &mut context.board;
        if board.items().get(cell).is_none()
            && board.apple_at(cell).is_none()
            && !board.is_blocked(cell)
        {
            board.set_item(cell, Some(WARNING.piece()));
        }
    }
    if (ring, steps_left) == (0, schedule.warning) {
        context.report(&WARNED);
    }
}

pub(super) fn gauge(board: &Board) -> Option<Gauge> {
    let schedule = Schedule::of(board);
    let (ring, left) = schedule.next(board.steps());
    let total = if ring == 0 { schedule.first } else { 2 * schedule.warning };
    let in_units = |steps: u32| match board.rules().speed {
        Speed::Manual => steps,
        Speed::Millis(_) => (steps * schedule.step_millis + 500) / 1000,
    };
    Gauge::countdown("closing_edges", in_units(left), in_units(total))
}

/// The ring that `cell` is on, counted from 0 at the edge.
fn ring_of(size: Size, cell: Cell) -> u32 {
    let image = size.opposite(cell);
    cell.row.min(cell.col).min(image.row).min(image.col).into()
}

/// Makes a wall of `cells`. A snake that lies there is not hurt, and can slide off.
fn close(context: &mut HookContext, cells: &[Cell]) {
    let board = &mut context.board;
    for &cell in cells {
        // A gate's lane that would lead into the wall is removed.
        if let Some(other) = board.terrain().get(cell).and_then(|piece| piece.other_lane(cell)) {
            board.set_terrain(other, None);
        }
    }
    for &cell in cells {
        // An item that an apple needs is left for the engine to relocate.
        if board.items().get(cell).is_some_and(|item| item.kind.interest != Interest::Required) {
            board.set_item(cell, None);
        }
        board.set_terrain(cell, Some(EDGE.piece()));
    }
    for &cell in cells {
        if let Some(&apple) = context.board.apple_at(cell) {
            placement::move_or_remove(context, apple);
        }
    }
    context.needs_reach_check = true;
    context.report(&CLOSED);
}
