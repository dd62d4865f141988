//! What every device tells every other, a few times a second and whenever its stance changes.

use serde::{Deserialize, Serialize};

use super::clock::Stamp;
use crate::identity::MemberId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pulse {
    pub stamp: Stamp,
    pub stance: Stance,
    pub is_away: bool,
    /// A device that has not been let in yet has none.
    pub progress: Option<Progress>,
}

/// Whom a device takes for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Seeks,
    Follows(MemberId),
    /// `serves_you` says whether the receiver is being sent each step.
    Hosts {
        serves_you: bool,
    },
}

/// How much a device knows. Of those that have lost their host, the greatest takes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Progress {
    pub matches: u32,
    pub is_over: bool,
    /// The confirmed steps of a match that is not over.
    pub steps: u32,
    pub revision: u32,
}

impl Progress {
    /// A pulse that is on its way can be this many steps out of date.
    const SLACK: u32 = 10;

    pub fn is_well_ahead_of(self, other: Self) -> bool {
        (self.matches, self.is_over, self.steps)
            > (other.matches, other.is_over, other.steps.saturating_add(Self::SLACK))
    }
}
