use engine::twists::poison;

use crate::look::*;

pub const LOOKS: LookTable = &[(&poison::BAD_APPLE, BAD_APPLE), (&poison::DAZE, DAZE)];

const BAD_APPLE: Look = Look {
    class: "poison",
    paths: &[
        fill(Paint::Portal, "M0-6C6-10 11-3 8 3L5 5v4H-5V5L-8 3C-11-3-6-10 0-6z"),
        stroke(Paint::Portal, 2, "M0-6 2-10"),
        stroke(Paint::Board, 1, "M-2 6v3M2 6v3"),
        stroke(Paint::Board, 5, "M-3.5 0h0M3.5 0h0"),
    ],
    shape: &[
        ball(Paint::Portal, [0, 46, 0], 38),
        solid(Paint::Portal, [0, 12, 10], [22, 13, 24], 6),
        ball(Paint::Eye, [-15, 60, 24], 12),
        ball(Paint::Eye, [15, 60, 24], 12),
        solid(Paint::Block, [0, 88, 0], [4, 12, 4], 4),
    ],
    ..Look::UNSEEN
};

const DAZE: Look = Look {
    paths: &[stroke(
        Paint::Portal,
        2,
        "M0 0a2 2 0 0 1 4 0A5 5 0 0 1-6 0 8 8 0 0 1 10 0 12 12 0 0 1-14 0",
    )],
    shape: &[
        ball(Paint::Portal, [-34, 100, 0], 11),
        ball(Paint::Portal, [20, 108, -28], 11),
        ball(Paint::Portal, [20, 116, 28], 11),
    ],
    ..Look::UNSEEN
};
