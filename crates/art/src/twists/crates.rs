use engine::twists::crates;

use crate::look::*;

pub const LOOKS: LookTable = &[(&crates::CRATE, CRATE), (&crates::TARGET, TARGET)];

const CRATE: Look = Look {
    class: "crate",
    paths: &[
        fill(Paint::Wood, "M-9-9H9V9H-9z"),
        stroke(Paint::Board, 1, "M-6-6H6V6H-6zL6 6M6-6-6 6"),
    ],
    shape: &[
        solid(Paint::Wood, [0, 38, 0], [40, 38, 40], 3),
        solid(Paint::Wood, [0, 72, 0], [45, 7, 45], 2),
        solid(Paint::Wood, [0, 7, 0], [45, 7, 45], 2),
        solid(Paint::Apple, [0, 78, 0], [16, 3, 16], 3),
    ],
    ..Look::UNSEEN
};

const TARGET: Look = Look {
    class: "mark",
    paths: &[stroke(Paint::Wood, 2, "M-9-4v-5h5M4-9h5v5M9 4v5H4M-4 9h-5V4M-3-3 3 3M3-3-3 3")],
    shape: &[
        RoundedBox { radius: 14, ..flat(Material::Ring, Paint::Wood, 44) },
        solid(Paint::Wood, [0, 1, 0], [24, 2, 5], 2),
        solid(Paint::Wood, [0, 1, 0], [5, 2, 24], 2),
    ],
    ..Look::UNSEEN
};
