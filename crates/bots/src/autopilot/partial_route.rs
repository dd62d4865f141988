//! A route along the streets while it is being planned, and what it costs.
//!
//! Costs are counted in units of the snake's length, since that is how long a cell stays taken.

use super::streets::Streets;
use crate::search::{CellIndex, NEVER, Time};

/// The cost of a step with nothing beside it. Each of its four sides can take off at most 1.
const STEP_COST: u64 = 5;
/// The cost of each step for which free cells stay walled off.
const CUT_COST: u64 = 2;
/// The cost of each step of the mean distance to the apple after this one.
const NEXT_APPLE_COST: u64 = 5;

/// The start of a route, with the board as it will be when the snake has followed it.
///
/// Release builds optimise for size, so what the search's inner loop calls is inlined by force.
#[derive(Clone)]
pub(super) struct PartialRoute<'a> {
    pub streets: &'a Streets,
    pub apples: &'a [bool],
    pub route: Vec<CellIndex>,
    pub head: CellIndex,
    length: Time,
    /// The first step on which the head may enter each cell.
    opens_at: Vec<Time>,
    /// The step on which the snake stops touching each face.
    leaves_face_at: Vec<Time>,
    cost: u64,
}

impl<'a> PartialRoute<'a> {
    /// An empty route for `body`, which runs from tail to head.
    pub fn new(streets: &'a Streets, apples: &'a [bool], body: &[CellIndex]) -> Self {
        let wall = streets.exits.len();
        let mut partial = Self {
            streets,
            apples,
            route: Vec::new(),
            head: wall,
            length: body.len() as Time,
            opens_at: vec![0; wall + 1],
            leaves_face_at: vec![0; 2 * wall],
            cost: 0,
        };
        partial.opens_at[wall] = NEVER;
        for (from_tail, &index) in body.iter().enumerate() {
            partial.occupy(index, from_tail as Time + 1);
        }
        partial
    }

    /// The time of the route's next step.
    pub fn next_time(&self) -> Time {
        self.route.len() as Time + 1
    }

    pub fn has_eaten(&self) -> bool {
        self.apples[self.head]
    }

    #[inline(always)]
    pub fn is_open(&self, index: CellIndex, time: Time) -> bool {
        self.opens_at[index] <= time
    }

    pub fn can_step_to(&self, index: CellIndex) -> bool {
        self.streets.connect(self.head, index) && self.is_open(index, self.next_time())
    }

    /// The head's exit that is not `index`, or the wall.
    pub fn other_exit(&self, index: CellIndex) -> CellIndex {
        let [along, across] = self.streets.exits[self.head];
        if index == along { across } else { along }
    }

    /// Whether stepping to `index` would wall off free cells.
    pub fn would_cut(&self, index: CellIndex) -> bool {
        self.cut_duration(self.head, index, self.next_time()) > 0
    }

    pub fn step_to(&mut self, index: CellIndex) {
        let time = self.next_time();
        self.cost += self.step_cost(index, time);
        self.occupy(index, time + self.length);
        self.route.push(index);
    }

    /// What it costs to enter `index` at `time`. Sides that lie against the wall, or against body
    /// that will stay for long, are cheap, because following them leaves the free space whole.
    #[inline(always)]
    pub fn step_cost(&self, index: CellIndex, time: Time) -> u64 {
        let discount =
            |side: CellIndex| u64::from(self.opens_at[side].saturating_sub(time).min(self.length));
        let [up, right, down, left] = self.streets.neighbours[index];
        u64::from(self.length) * STEP_COST
            - discount(up)
            - discount(right)
            - discount(down)
            - discount(left)
    }

    /// For how many steps going from `from` to `to` at `time` would wall off some free cells.
    ///
    /// Each step brings a new face to one side of the snake. If the snake touches that face
    /// already, it closes a loop, which lasts until the tail has left the face.
    #[inline(always)]
    fn cut_duration(&self, from: CellIndex, to: CellIndex, time: Time) -> Time {
        let [along, across] = self.streets.exits[from];
        let (other, new_side) = if to == along { (across, 1) } else { (along, 0) };
        if !self.is_open(other, time) {
            // The snake has been through this junction before, and is only coming back.
            return 0;
        }
        self.leaves_face_at[self.streets.faces[to][new_side]].saturating_sub(time)
    }

    /// The cost of a cut, which is a step that walls off free cells.
    #[inline(always)]
    pub fn cut_cost(&self, from: CellIndex, to: CellIndex, time: Time) -> u64 {
        u64::from(self.cut_duration(from, to, time)) * u64::from(self.length) * CUT_COST
    }

    /// Totals the cost of a route that ends on an apple, with the mean distance to the next apple.
    pub fn finish(mut self) -> Option<PlannedRoute> {
        if !self.has_eaten() {
            return None;
        }
        let free_cells = self.streets.exits.len() - usize::from(self.length) - 1;
        let wait = self.total_distance_to(free_cells) * u64::from(self.length) * NEXT_APPLE_COST;
        Some(PlannedRoute { cost: self.cost + wait / free_cells.max(1) as u64, route: self.route })
    }

    /// The steps from the head to each of the free cells, summed, as the tail moves on.
    fn total_distance_to(&mut self, mut free_cells: usize) -> u64 {
        // The tail stands still while the snake eats, so the last step's time comes twice.
        let start = self.route.len() as Time;
        let (opens_at, exits) = (&mut self.opens_at[..], &self.streets.exits[..]);
        let mut queue = vec![self.head; opens_at.len() + 1];
        let queue = &mut queue[..];
        let (mut done, mut queued, mut time, mut total) = (0, 1, start, 0);
        while free_cells > 0 && done < queued {
            total += free_cells as u64;
            let frontier_end = queued;
            while done < frontier_end {
                for &exit in &exits[queue[done]] {
                    if opens_at[exit] <= time {
                        free_cells = free_cells.saturating_sub(usize::from(opens_at[exit] < start));
                        opens_at[exit] = NEVER;
                        queue[queued] = exit;
                        queued += 1;
                    }
                }
                done += 1;
            }
            time += 1;
        }
        total
    }

    #[inline(always)]
    fn occupy(&mut self, index: CellIndex, until: Time) {
        self.head = index;
        self.opens_at[index] = until;
        let [right, left] = self.streets.faces[index];
        self.leaves_face_at[right] = until;
        self.leaves_face_at[left] = until;

        // The alternates share their one exit. A snake that eats on one while its tail is on the
        // other would hit its body at that exit, unless the apple is the last.
        let [corner, middle] = self.streets.alternates;
        if index == corner || index == middle {
            let alternate = corner + middle - index;
            if self.apples[alternate] && usize::from(self.length) + 1 < self.streets.exits.len() {
                self.opens_at[alternate] = until + 1;
            }
        }
    }
}

/// A route to an apple, and its cost.
pub(super) struct PlannedRoute {
    pub route: Vec<CellIndex>,
    cost: u64,
}

impl PlannedRoute {
    pub fn or_cheaper(self, other: Option<Self>) -> Self {
        other.filter(|other| other.cost < self.cost).unwrap_or(self)
    }
}
