use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::map::{Spot, Time};
use super::trip::Trip;

/// Queue entries hold a cost above a spot, so that they compare as one number.
const SPOT_BITS: u32 = u16::BITS;

/// The cheapest way to a spot that is known so far.
#[derive(Clone, Copy, Default)]
struct Arrival {
    cost: u64,
    from: u16,
    time: Time,
    /// The search that found it. Most searches are tiny, and clearing the board would dwarf them.
    round: u32,
}

/// Dijkstra's search along the streets, which counts on the tail moving away.
#[derive(Default)]
pub(super) struct Dijkstra {
    arrivals: Vec<Arrival>,
    round: u32,
    /// The spots visited by all searches so far.
    pub work: usize,
}

impl Dijkstra {
    /// The cheapest way from the trip's head to any of `goals`, last spot first. It is empty when
    /// there is none.
    pub fn cheapest_way(&mut self, trip: &Trip, goals: &[bool]) -> Vec<Spot> {
        self.arrivals.resize(goals.len(), Arrival::default());
        self.round += 1;
        let (arrivals, round) = (&mut self.arrivals[..], self.round);
        arrivals[trip.head] = Arrival { cost: 0, from: 0, time: trip.next_time() - 1, round };
        let mut queue = BinaryHeap::new();
        queue.push(Reverse(trip.head as u64));

        let mut way = Vec::new();
        while let Some(Reverse(entry)) = queue.pop() {
            let mut spot = usize::from(entry as u16);
            let here = arrivals[spot];
            if entry >> SPOT_BITS > here.cost {
                continue;
            }
            self.work += 1;
            if goals[spot] && spot != trip.head {
                while spot != trip.head {
                    way.push(spot);
                    spot = arrivals[spot].from.into();
                }
                break;
            }
            let time = here.time + 1;
            for &exit in &trip.streets.exits[spot] {
                let known = &mut arrivals[exit];
                let to_beat = if known.round == round { known.cost } else { u64::MAX };
                if here.cost < to_beat && trip.is_open(exit, time) {
                    let step = trip.step_cost(exit, time) + trip.cut_cost(spot, exit, time);
                    let cost = here.cost + step;
                    if cost < to_beat {
                        *known = Arrival { cost, from: spot as u16, time, round };
                        queue.push(Reverse(cost << SPOT_BITS | exit as u64));
                    }
                }
            }
        }
        way
    }
}
