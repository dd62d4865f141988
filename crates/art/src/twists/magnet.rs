use engine::twists::magnet;

use crate::look::*;

pub const LOOKS: LookTable = &[(&magnet::HORSESHOE, HORSESHOE)];

const HORSESHOE: Look = Look {
    paths: &[
        stroke(Paint::Danger, 4, "M-12-7v7a12 12 0 0 0 24 0v-7"),
        stroke(Paint::Steel, 4, "M-12-8v-4M12-8v-4"),
    ],
    shape: &[
        solid(Paint::Danger, [0, 84, 10], [30, 7, 8], 5),
        solid(Paint::Danger, [-24, 84, -10], [7, 7, 24], 5),
        solid(Paint::Danger, [24, 84, -10], [7, 7, 24], 5),
        solid(Paint::Steel, [-24, 84, -40], [7, 7, 9], 3),
        solid(Paint::Steel, [24, 84, -40], [7, 7, 9], 3),
    ],
    ..Look::UNSEEN
};
