//! Chooses among routes along the streets. All of them are safe, so this is only about speed.

use super::draft::{Draft, Plan};
use super::map::Spot;
use super::search::Search;

/// How many spots one move may search while it takes the cuts out of a route. Only large boards
/// reach this, and it keeps their slowest move well within a frame.
const WORK_LIMIT: usize = 6_000;

/// The route to drive from `start`, given what is left of the `last` one, or `None` when no apple
/// can be reached.
///
/// A route that still works only ever gives way to a cheaper one, so the snake cannot dither.
pub(super) fn plan(start: &Draft, last: &[Spot]) -> Option<Vec<Spot>> {
    let search = &mut Search::default();
    let resumed = resume(start, last);
    let is_new = resumed.is_none();
    let mut best = resumed.or_else(|| complete(start.clone(), search))?;

    if is_new {
        let rival = without_cuts(start, &best.route, search);
        best = best.or_cheaper(rival);
    }
    let other_turn = start.other_exit(best.route[0]);
    if start.can_step_to(other_turn) {
        let mut draft = start.clone();
        draft.step_to(other_turn);
        best = best.or_cheaper(complete(draft, search));
    }
    Some(best.route)
}

/// Drives `route` in thought, which is also how a board that was not expected gets noticed.
fn resume(start: &Draft, route: &[Spot]) -> Option<Plan> {
    let mut draft = start.clone();
    for &spot in route {
        if draft.has_eaten() || !draft.can_step_to(spot) {
            return None;
        }
        draft.step_to(spot);
    }
    draft.finish()
}

/// Goes on from `draft` by the cheapest way to an apple.
fn complete(mut draft: Draft, search: &mut Search) -> Option<Plan> {
    if !draft.has_eaten() {
        for &spot in search.cheapest_way(&draft, draft.apples).iter().rev() {
            draft.step_to(spot);
        }
    }
    draft.finish()
}

/// Follows `route`, but turns aside wherever it would wall off free cells, and rejoins it further
/// on. That fills pockets, which a cheapest way never does.
fn without_cuts(start: &Draft, route: &[Spot], search: &mut Search) -> Option<Plan> {
    let mut draft = start.clone();
    // What is left to follow, last spot first, and the spots at which a detour may end.
    let mut ahead = Vec::new();
    let mut is_goal = start.apples.to_vec();
    for &spot in route.iter().rev() {
        ahead.push(spot);
        is_goal[spot] = true;
    }
    while !draft.has_eaten() && search.work + draft.route.len() < WORK_LIMIT {
        let next = *ahead.last()?;
        let other = draft.other_exit(next);
        let turns_aside =
            !draft.can_step_to(next) || (draft.would_cut(next) && !draft.would_cut(other));
        let step = if turns_aside { other } else { next };
        if !draft.can_step_to(step) {
            return None;
        }
        draft.step_to(step);

        let detour = if is_goal[step] { Vec::new() } else { search.cheapest_way(&draft, &is_goal) };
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
    complete(draft, search)
}
