//! The turns that players have taken, and the host has not confirmed yet.

use std::collections::BTreeMap;

use engine::{Direction, Seats};
use serde::{Deserialize, Serialize};

/// No honest device is this many steps ahead, so the table has a greatest size.
const MAX_STEPS_AHEAD: u32 = 256;

/// What a player does on one step. Going straight is sent too, so that the host need not wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Straight,
    Toward(#[serde(with = "DirectionOnWire")] Direction),
    /// The player has had no time to look, and leaves the step to a rival.
    ByRival,
}

impl Turn {
    pub fn direction(self) -> Option<Direction> {
        if let Self::Toward(direction) = self { Some(direction) } else { None }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Direction")]
enum DirectionOnWire {
    Up,
    Right,
    Down,
    Left,
}

/// A turn as it travels. Step 1 is the first of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatTurn {
    pub match_tag: u16,
    /// A device that has not heard of a round's end steers on, for steps of the next round.
    pub round: u32,
    pub step: u32,
    pub seat: u8,
    pub turn: Turn,
}

#[derive(Clone, Default)]
pub struct Turns {
    by_step: BTreeMap<u32, [Option<Turn>; Seats::MAX]>,
    confirmed_steps: u32,
}

impl Turns {
    pub fn get(&self, step: u32, seat: usize) -> Option<Turn> {
        self.by_step.get(&step)?[seat]
    }

    /// A turn for a step that is confirmed has come too late, and is dropped.
    pub fn insert(&mut self, step: u32, seat: usize, turn: Turn) {
        if (1..=MAX_STEPS_AHEAD).contains(&step.saturating_sub(self.confirmed_steps)) {
            self.by_step.entry(step).or_default()[seat] = Some(turn);
        }
    }

    pub fn confirm(&mut self, steps: u32) {
        self.confirmed_steps = steps;
        self.by_step.remove(&steps);
    }

    pub fn forget_seat(&mut self, seat: usize) {
        self.by_step.values_mut().for_each(|turns| turns[seat] = None);
    }
}
