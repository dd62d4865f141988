use engine::twists::spikes;

use crate::look::*;

pub const LOOKS: LookTable = &[(&spikes::SPIKE, SPIKE)];

/// A spike stands on the body, and points into the cell that it closes.
const SPIKE: Look = Look {
    paths: &[fill(Paint::Steel, "M-4-7 0-22 4-7z")],
    shape: &[
        solid(Paint::Steel, [0, 28, -50], [11, 11, 16], 8),
        solid(Paint::Steel, [0, 28, -74], [6, 6, 18], 5),
        solid(Paint::Steel, [0, 28, -96], [3, 3, 14], 3),
    ],
    ..Look::UNSEEN
};
