use super::map::{NEVER, Spot, Time};
use super::streets::Streets;

// Costs are counted in units of the snake's length, since that is how long a cell stays taken.

/// A step with nothing beside it. Each of its four sides can take off at most 1.
const STEP_COST: u64 = 5;
/// Each step for which free cells stay walled off.
const CUT_COST: u64 = 2;
/// Each step of the mean way to the apple after this one.
const OUTLOOK_COST: u64 = 5;

/// A route in the making, with the board as it will be when the snake has driven it.
///
/// Release builds optimise for size, so what the search's inner loop calls is inlined by force.
#[derive(Clone)]
pub(super) struct Trip<'a> {
    pub streets: &'a Streets,
    pub apples: &'a [bool],
    pub route: Vec<Spot>,
    pub head: Spot,
    length: Time,
    /// The first step on which the head may enter each spot.
    opens: Vec<Time>,
    /// The step on which the snake stops touching each face.
    leaves_face: Vec<Time>,
    cost: u64,
}

impl<'a> Trip<'a> {
    /// An empty route for `body`, which runs from tail to head.
    pub fn new(streets: &'a Streets, apples: &'a [bool], body: &[Spot]) -> Self {
        let wall = streets.exits.len();
        let mut trip = Self {
            streets,
            apples,
            route: Vec::new(),
            head: wall,
            length: body.len() as Time,
            opens: vec![0; wall + 1],
            leaves_face: vec![0; 2 * wall],
            cost: 0,
        };
        trip.opens[wall] = NEVER;
        for (place, &spot) in body.iter().enumerate() {
            trip.occupy(spot, place as Time + 1);
        }
        trip
    }

    /// When the next step is taken.
    pub fn next_time(&self) -> Time {
        self.route.len() as Time + 1
    }

    pub fn has_eaten(&self) -> bool {
        self.apples[self.head]
    }

    #[inline(always)]
    pub fn is_open(&self, spot: Spot, time: Time) -> bool {
        self.opens[spot] <= time
    }

    pub fn can_step_to(&self, spot: Spot) -> bool {
        self.streets.lead(self.head, spot) && self.is_open(spot, self.next_time())
    }

    /// The head's exit that is not `spot`, or the wall.
    pub fn other_exit(&self, spot: Spot) -> Spot {
        let [along, across] = self.streets.exits[self.head];
        if spot == along { across } else { along }
    }

    /// Whether stepping to `spot` would wall off free cells.
    pub fn would_cut(&self, spot: Spot) -> bool {
        self.cut_duration(self.head, spot, self.next_time()) > 0
    }

    pub fn step_to(&mut self, spot: Spot) {
        let time = self.next_time();
        self.cost += self.step_cost(spot, time);
        self.occupy(spot, time + self.length);
        self.route.push(spot);
    }

    /// What it costs to enter `spot` at `time`. Sides that lie against the wall, or against body
    /// that will stay for long, are cheap, because a snake that hugs leaves the free space whole.
    #[inline(always)]
    pub fn step_cost(&self, spot: Spot, time: Time) -> u64 {
        let cover = |side: Spot| u64::from(self.opens[side].saturating_sub(time).min(self.length));
        let [up, right, down, left] = self.streets.neighbours[spot];
        u64::from(self.length) * STEP_COST - cover(up) - cover(right) - cover(down) - cover(left)
    }

    /// For how many steps going from `from` to `to` at `time` would wall off some free cells.
    ///
    /// Each step brings a new face to one side of the snake. If the snake touches that face
    /// already, it closes a loop, which lasts until the tail has left the face.
    #[inline(always)]
    fn cut_duration(&self, from: Spot, to: Spot, time: Time) -> Time {
        let [along, across] = self.streets.exits[from];
        let (other, new_side) = if to == along { (across, 1) } else { (along, 0) };
        if !self.is_open(other, time) {
            // The snake has been through this junction before, and is only coming back.
            return 0;
        }
        self.leaves_face[self.streets.faces[to][new_side]].saturating_sub(time)
    }

    /// The price of a cut, in the units of [`Self::step_cost`].
    #[inline(always)]
    pub fn cut_cost(&self, from: Spot, to: Spot, time: Time) -> u64 {
        u64::from(self.cut_duration(from, to, time)) * u64::from(self.length) * CUT_COST
    }

    /// Prices a route that ends on an apple, together with the mean way to the apple after it.
    pub fn finish(mut self) -> Option<PricedRoute> {
        if !self.has_eaten() {
            return None;
        }
        let free_cells = self.streets.exits.len() - usize::from(self.length) - 1;
        let wait = self.total_distance_to(free_cells) * u64::from(self.length) * OUTLOOK_COST;
        Some(PricedRoute { cost: self.cost + wait / free_cells.max(1) as u64, route: self.route })
    }

    /// The steps from the head to each of the free cells, summed, as the tail moves on.
    fn total_distance_to(&mut self, mut free_cells: usize) -> u64 {
        // The tail stands still while the snake eats, so the last step's time comes twice.
        let start = self.route.len() as Time;
        let (opens, exits) = (&mut self.opens[..], &self.streets.exits[..]);
        let mut queue = vec![self.head; opens.len() + 1];
        let queue = &mut queue[..];
        let (mut done, mut queued, mut time, mut total) = (0, 1, start, 0);
        while free_cells > 0 && done < queued {
            total += free_cells as u64;
            let frontier_end = queued;
            while done < frontier_end {
                for &exit in &exits[queue[done]] {
                    if opens[exit] <= time {
                        free_cells = free_cells.saturating_sub(usize::from(opens[exit] < start));
                        opens[exit] = NEVER;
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
    fn occupy(&mut self, spot: Spot, until: Time) {
        self.head = spot;
        self.opens[spot] = until;
        let [right, left] = self.streets.faces[spot];
        self.leaves_face[right] = until;
        self.leaves_face[left] = until;

        // The twins share their one exit. To eat on one while the tail stands on the other is to
        // meet the body there, unless that apple is the last.
        let [corner, middle] = self.streets.twins;
        if spot == corner || spot == middle {
            let twin = corner + middle - spot;
            if self.apples[twin] && usize::from(self.length) + 1 < self.streets.exits.len() {
                self.opens[twin] = until + 1;
            }
        }
    }
}

/// A route to an apple, and its price.
pub(super) struct PricedRoute {
    pub route: Vec<Spot>,
    cost: u64,
}

impl PricedRoute {
    pub fn or_cheaper(self, other: Option<Self>) -> Self {
        other.filter(|other| other.cost < self.cost).unwrap_or(self)
    }
}
