use engine::twists::fire;

use crate::look::*;

pub const LOOKS: LookTable =
    &[(&fire::CHILLI, CHILLI), (&fire::FLAME, FLAME), (&fire::EMBERS, EMBERS)];

const CHILLI: Look = Look {
    class: "chilli",
    paths: &[
        fill(Paint::Flame, "M2-6C9-7 10 0 6 5 3 9-4 10-10 7-3 6 0 2 0-2q0-3 2-4z"),
        stroke(Paint::Snake, 3, "M1-5 7-4M4-5q0-4 4-4"),
    ],
    shape: &[
        ball(Paint::Flame, [18, 50, -14], 27),
        ball(Paint::Flame, [6, 34, 6], 23),
        ball(Paint::Flame, [-12, 22, 20], 17),
        ball(Paint::Flame, [-31, 16, 25], 11),
        solid(Paint::Snake, [24, 82, -20], [6, 14, 6], 5),
    ],
    ..Look::UNSEEN
};

const FLAME: Look = Look {
    paths: &[
        fill(Paint::Flame, "M0-8C-10-12-10-20-8-27l4 5 4-10 4 10 4-5C10-20 10-12 0-8z"),
        fill(Paint::Bonus, "M0-9C-5-12-4-17 0-22 4-17 5-12 0-9z"),
    ],
    shape: &[
        ball(Paint::Bonus, [0, 30, -64], 16),
        ball(Paint::Flame, [0, 34, -92], 24),
        glass(Paint::Flame, [0, 38, -112], [38; 3], 38),
    ],
    ..Look::UNSEEN
};

const EMBERS: Look = Look {
    paths: &[stroke(Paint::Flame, 4, "M-5-15h0M5-16h0M0-21h0")],
    shape: &[ball(Paint::Flame, [-14, 34, -68], 9), ball(Paint::Flame, [12, 44, -84], 9)],
    ..Look::UNSEEN
};
