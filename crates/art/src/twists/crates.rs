use engine::twists::crates;

use crate::look::*;

pub const LOOKS: LookTable = &[(&crates::CRATE, CRATE), (&crates::TARGET, TARGET)];

const CRATE: Look = Look {
    class: "crate",
    paths: &[
        fill(Paint::Wood, "M-9.5-9.5h19v19h-19z"),
        translucent(Paint::Night, "M-6.5-6.5h13v13h-13z"),
        translucent(Paint::Night, "M-6.5-6.5h13v13h-13z"),
        stroke(Paint::Wood, 3, "M-7 7 7-7M-7-7 7 7"),
        stroke(Paint::Night, 1, "M-8-8h0M8-8h0M-8 8h0M8 8h0"),
    ],
    shape: &[
        solid(Paint::Wood, [0, 36, 0], [40, 36, 40], 3),
        solid(Paint::Wood, [0, 68, 0], [45, 7, 45], 2),
        solid(Paint::Wood, [0, 7, 0], [45, 7, 45], 2),
        solid(Paint::Stalk, [0, 75, 0], [33, 1, 33], 0),
        solid(Paint::Wood, [0, 76, 0], [7, 3, 50], 2).angled(0, 45),
        solid(Paint::Wood, [0, 76, 0], [7, 3, 50], 2).angled(0, -45),
    ],
    ..Look::UNSEEN
};

/// A target is round, flat and of another colour, so that it is never taken for a crate.
const TARGET: Look = Look {
    class: "mark",
    paths: &[
        translucent(Paint::Route, RING),
        stroke(Paint::Route, 2, RING),
        stroke(Paint::Route, 5, "M0 0h0"),
        stroke(Paint::Route, 2, "M0-10v4M0 10V6M-10 0h4M10 0H6"),
    ],
    shape: &[
        flat(Material::Ring, Paint::Route, 42),
        flat(Material::Ring, Paint::Route, 24),
        flat(Material::Ring, Paint::Route, 5),
    ],
    ..Look::UNSEEN
};

const RING: &str = "M0-7.5a7.5 7.5 0 1 0 .1 0z";
