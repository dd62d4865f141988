//! Chooses among routes along the streets. All of them are safe, so this is only about speed.

use super::dijkstra::Dijkstra;
use super::partial_route::{PartialRoute, PlannedRoute};
use crate::search::CellIndex;

/// How many cells one move may search while it takes the cuts out of a route. Only large boards
/// reach this, and it keeps their slowest move well within a frame.
const WORK_LIMIT: usize = 6_000;

/// The route to take from `start`, given what is left of the `last` one, or `None` when no apple
/// can be reached.
///
/// A route that still works is replaced only by a cheaper one, so the snake always makes progress.
pub(super) fn plan(start: &PartialRoute, last: &[CellIndex]) -> Option<Vec<CellIndex>> {
    let search = &mut Dijkstra::default();
    let resumed = resume(start, last);
    let is_new = resumed.is_none();
    let mut best = resumed.or_else(|| complete(start.clone(), search))?;

    if is_new {
        let uncut = without_cuts(start, &best.route, search);
        best = best.or_cheaper(uncut);
    }
    let other_turn = start.other_exit(best.route[0]);
    if start.can_step_to(other_turn) {
        let mut partial = start.clone();
        partial.step_to(other_turn);
        best = best.or_cheaper(complete(partial, search));
    }
    Some(best.route)
}

/// Checks `route` step by step against the board, which may not be the one that was expected.
fn resume(start: &PartialRoute, route: &[CellIndex]) -> Option<PlannedRoute> {
    let mut partial = start.clone();
    for &index in route {
        if partial.has_eaten() || !partial.can_step_to(index) {
            return None;
        }
        partial.step_to(index);
    }
    partial.finish()
}

/// Extends `partial` by the cheapest path to an apple.
fn complete(mut partial: PartialRoute, search: &mut Dijkstra) -> Option<PlannedRoute> {
    if !partial.has_eaten() {
        for &index in search.cheapest_path(&partial, partial.apples).iter().rev() {
            partial.step_to(index);
        }
    }
    partial.finish()
}

/// Follows `route`, but turns aside wherever it would wall off free cells, and rejoins it further
/// on. That fills pockets, which a cheapest path never does.
fn without_cuts(
    start: &PartialRoute,
    route: &[CellIndex],
    search: &mut Dijkstra,
) -> Option<PlannedRoute> {
    let mut partial = start.clone();
    // `ahead` is the rest of the route, last cell first. A detour may end on any of its cells.
    let mut ahead = Vec::new();
    let mut is_goal = start.apples.to_vec();
    for &index in route.iter().rev() {
        ahead.push(index);
        is_goal[index] = true;
    }
    while !partial.has_eaten() && search.work + partial.route.len() < WORK_LIMIT {
        let next = *ahead.last()?;
        let other = partial.other_exit(next);
        let turns_aside =
            !partial.can_step_to(next) || (partial.would_cut(next) && !partial.would_cut(other));
        let step = if turns_aside { other } else { next };
        if !partial.can_step_to(step) {
            return None;
        }
        partial.step_to(step);

        let detour =
            if is_goal[step] { Vec::new() } else { search.cheapest_path(&partial, &is_goal) };
        let rejoin = *detour.first().unwrap_or(&step);
        while let Some(passed) = ahead.pop() {
            is_goal[passed] = start.apples[passed];
            if passed == rejoin {
                break;
            }
        }
        for &index in &detour {
            ahead.push(index);
            is_goal[index] = true;
        }
    }
    complete(partial, search)
}
