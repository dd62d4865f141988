//! Chooses among routes along the streets. All of them are safe, so this is only about speed.

use super::dijkstra::Dijkstra;
use super::map::Spot;
use super::trip::{PricedRoute, Trip};

/// How many spots one move may search while it takes the cuts out of a route. Only large boards
/// reach this, and it keeps their slowest move well within a frame.
const WORK_LIMIT: usize = 6_000;

/// The route to drive from `start`, given what is left of the `last` one, or `None` when no apple
/// can be reached.
///
/// A route that still works only ever gives way to a cheaper one, so the snake cannot dither.
pub(super) fn plan(start: &Trip, last: &[Spot]) -> Option<Vec<Spot>> {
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
        let mut trip = start.clone();
        trip.step_to(other_turn);
        best = best.or_cheaper(complete(trip, search));
    }
    Some(best.route)
}

/// Drives `route` in thought, which is also how a board that was not expected gets noticed.
fn resume(start: &Trip, route: &[Spot]) -> Option<PricedRoute> {
    let mut trip = start.clone();
    for &spot in route {
        if trip.has_eaten() || !trip.can_step_to(spot) {
            return None;
        }
        trip.step_to(spot);
    }
    trip.finish()
}

/// Goes on from `trip` by the cheapest way to an apple.
fn complete(mut trip: Trip, search: &mut Dijkstra) -> Option<PricedRoute> {
    if !trip.has_eaten() {
        for &spot in search.cheapest_way(&trip, trip.apples).iter().rev() {
            trip.step_to(spot);
        }
    }
    trip.finish()
}

/// Follows `route`, but turns aside wherever it would wall off free cells, and rejoins it further
/// on. That fills pockets, which a cheapest way never does.
fn without_cuts(start: &Trip, route: &[Spot], search: &mut Dijkstra) -> Option<PricedRoute> {
    let mut trip = start.clone();
    // What is left to follow, last spot first, and the spots at which a detour may end.
    let mut ahead = Vec::new();
    let mut is_goal = start.apples.to_vec();
    for &spot in route.iter().rev() {
        ahead.push(spot);
        is_goal[spot] = true;
    }
    while !trip.has_eaten() && search.work + trip.route.len() < WORK_LIMIT {
        let next = *ahead.last()?;
        let other = trip.other_exit(next);
        let turns_aside =
            !trip.can_step_to(next) || (trip.would_cut(next) && !trip.would_cut(other));
        let step = if turns_aside { other } else { next };
        if !trip.can_step_to(step) {
            return None;
        }
        trip.step_to(step);

        let detour = if is_goal[step] { Vec::new() } else { search.cheapest_way(&trip, &is_goal) };
        let rejoin = *detour.first().unwrap_or(&step);
        while let Some(passed) = ahead.pop() {
            is_goal[passed] = start.apples[passed];
            if passed == rejoin {
                break;
            }
        }
        for &spot in &detour {
            ahead.push(spot);
            is_goal[spot] = true;
        }
    }
    complete(trip, search)
}
