use engine::twists::bonus;

use crate::look::*;

pub const LOOKS: LookTable = &[(&bonus::CREATURE, CREATURE)];

const CREATURE: Look = Look {
    class: "bonus",
    paths: &[
        fill(
            Paint::Bonus,
            "M0-10 2.8-3.4 10-2.6 4.6 2.4 6.2 9.6 0 5.8-6.2 9.6-4.6 2.4-10-2.6-2.8-3.4z",
        ),
        stroke(Paint::Eye, 3, "M-2 .4h0M2 .4h0"),
    ],
    shape: &[
        solid(Paint::Bonus, [0, 24, 10], [27, 22, 33], 22),
        ball(Paint::Bonus, [0, 24, -30], 18),
        ball(Paint::Eye, [-9, 37, -35], 6),
        ball(Paint::Eye, [9, 37, -35], 6),
        solid(Paint::Eye, [0, 44, 12], [2, 3, 18], 2),
        solid(Paint::Bonus, [0, 10, -12], [44, 4, 4], 4),
        solid(Paint::Bonus, [0, 10, 8], [48, 4, 4], 4),
        solid(Paint::Bonus, [0, 10, 28], [44, 4, 4], 4),
    ],
    ..Look::UNSEEN
};
