//! Finds the cheapest path along the streets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::partial_route::PartialRoute;
use crate::search::{CellIndex, Time};

/// A queue entry packs a cost above a cell index, so that entries compare as one number.
const INDEX_BITS: u32 = u16::BITS;

/// The last step of the cheapest path to a cell that is known so far.
#[derive(Clone, Copy, Default)]
struct Arrival {
    cost: u64,
    from: u16,
    time: Time,
    /// The search that found it. Most searches are too small to be worth clearing the table for.
    search_number: u32,
}

/// Dijkstra's search along the streets, which counts on the tail moving away.
#[derive(Default)]
pub(super) struct Dijkstra {
    arrivals: Vec<Arrival>,
    search_number: u32,
    /// The number of cells that all searches so far have visited.
    pub work: usize,
}

impl Dijkstra {
    /// The cheapest path from the end of `partial` to any of `goals`, last cell first. It is empty
    /// if no goal can be reached.
    pub fn cheapest_path(&mut self, partial: &PartialRoute, goals: &[bool]) -> Vec<CellIndex> {
        self.arrivals.resize(goals.len(), Arrival::default());
        self.search_number += 1;
        let (arrivals, search_number) = (&mut self.arrivals[..], self.search_number);
        arrivals[partial.head] =
            Arrival { cost: 0, from: 0, time: partial.next_time() - 1, search_number };
        let mut queue = BinaryHeap::new();
        queue.push(Reverse(partial.head as u64));

        let mut path = Vec::new();
        while let Some(Reverse(entry)) = queue.pop() {
            let mut index = usize::from(entry as u16);
            let here = arrivals[index];
            if entry >> INDEX_BITS > here.cost {
                continue;
            }
            self.work += 1;
            if goals[index] && index != partial.head {
                while index != partial.head {
                    path.push(index);
                    index = arrivals[index].from.into();
                }
                break;
            }
            let time = here.time + 1;
            for &exit in &partial.streets.exits[index] {
                let known = &mut arrivals[exit];
                let to_beat =
                    if known.search_number == search_number { known.cost } else { u64::MAX };
                if here.cost < to_beat && partial.is_open(exit, time) {
                    let step = partial.step_cost(exit, time) + partial.cut_cost(index, exit, time);
                    let cost = here.cost + step;
                    if cost < to_beat {
                        *known = Arrival { cost, from: index as u16, time, search_number };
                        queue.push(Reverse(cost << INDEX_BITS | exit as u64));
                    }
                }
            }
        }
        path
    }
}
