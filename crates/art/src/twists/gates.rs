use engine::twists::gates;

use crate::look::*;

pub const LOOKS: LookTable = &[(&gates::GATE, GATE)];

/// This is one lane, with its post on the left.
const GATE: Look = Look {
    class: "gate",
    paths: &[
        translucent(Paint::Route, "M-10-10h20v20h-20z"),
        stroke(Paint::Route, 2, "M0-10Q0-4 10 0 0 4 0 10M-3-7 0-10 3-7M-3 7 0 10 3 7"),
        stroke(Paint::Steel, 4, "M-9-9V9"),
    ],
    shape: &[
        solid(Paint::Steel, [-48, 42, 0], [7, 44, 46], 5),
        solid(Paint::Route, [2, 92, 0], [52, 6, 9], 5),
        solid(Paint::Route, [0, 2, -38], [8, 3, 12], 3),
        solid(Paint::Route, [0, 2, 38], [8, 3, 12], 3),
        ball(Paint::Route, [24, 0, -17], 9),
        ball(Paint::Route, [24, 0, 17], 9),
        ball(Paint::Route, [50, 0, 0], 9),
    ],
    ..Look::UNSEEN
};
