use engine::twists::shields;

use crate::look::*;

pub const LOOKS: LookTable = &[(&shields::SHIELD, SHIELD)];

const SHIELD: Look = Look {
    paths: &[
        stroke(Paint::Board, 6, "M-9-10H9"),
        stroke(Paint::Steel, 4, "M-9-10H9"),
        fill(Paint::Steel, "M-4-11 0-16 4-11z"),
    ],
    shape: &[
        solid(Paint::Steel, [0, 34, -47], [48, 36, 6], 5),
        ball(Paint::Steel, [0, 38, -54], 13),
    ],
    ..Look::UNSEEN
};
