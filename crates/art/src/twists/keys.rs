use engine::twists::keys;

use crate::look::*;

pub const LOOKS: LookTable = &[(&keys::LOCK, LOCK), (&keys::KEY, KEY)];

const LOCK: Look = Look {
    class: "lock",
    paths: &[
        stroke(Paint::Steel, 3, "M-5-2v-2a5 5 0 0 1 10 0v2"),
        fill(Paint::Steel, "M-9-2H9V10H-9z"),
        stroke(Paint::Board, 5, "M0 2.5h0"),
        stroke(Paint::Board, 2, "M0 3v4"),
    ],
    shape: &[
        solid(Paint::Steel, [0, 28, 0], [44, 28, 30], 8),
        solid(Paint::Steel, [-24, 70, 0], [7, 22, 7], 6),
        solid(Paint::Steel, [24, 70, 0], [7, 22, 7], 6),
        solid(Paint::Steel, [0, 90, 0], [31, 7, 7], 6),
        solid(Paint::Eye, [0, 30, 0], [7, 14, 32], 6),
    ],
    ..Look::UNSEEN
};

const KEY: Look = Look {
    class: "key",
    paths: &[stroke(Paint::Bonus, 3, "M-2-2A4 4 0 1 0-2.1-1.9L8 8M7 7l2.5-2.5M3.5 3.5 6 1")],
    shape: &[
        solid(Paint::Bonus, [-26, 24, 0], [21, 8, 21], 8),
        solid(Paint::Eye, [-26, 25, 0], [8, 8, 8], 6),
        solid(Paint::Bonus, [18, 24, 0], [30, 6, 6], 5),
        solid(Paint::Bonus, [41, 24, 14], [5, 6, 14], 4),
        solid(Paint::Bonus, [23, 24, 11], [5, 6, 11], 4),
    ],
    ..Look::UNSEEN
};
