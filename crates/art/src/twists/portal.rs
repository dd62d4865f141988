use engine::twists::portal;

use crate::look::*;

pub const LOOKS: LookTable = &[(&portal::RING, RING)];

const RING: Look = Look {
    class: "portal",
    label_paint: Paint::Portal,
    paths: &[stroke(
        Paint::Portal,
        2,
        "M-4-11a12 12 0 0 1 8 0M11-4a12 12 0 0 1 0 8M4 11a12 12 0 0 1-8 0M-11 4a12 12 0 0 1 0-8\
         M8.3-8.3h0M8.3 8.3h0M-8.3 8.3h0M-8.3-8.3h0",
    )],
    shape: &[
        flat(Material::Ring, Paint::Portal, 52),
        glass(Paint::Portal, [0, 42, 0], [50; 3], 50),
    ],
    ..Look::UNSEEN
};
