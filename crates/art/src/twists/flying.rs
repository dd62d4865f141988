use engine::twists::flying;

use crate::look::*;

pub const LOOKS: LookTable = &[(&flying::WINGS, WINGS)];

/// On the flat board the glide is enough, so the wings have no paths.
const WINGS: Look = Look {
    shape: &[
        solid(Paint::Ghost, [-42, 54, 6], [15, 9, 20], 9),
        solid(Paint::Ghost, [42, 54, 6], [15, 9, 20], 9),
    ],
    ..Look::UNSEEN
};
