use engine::twists::statue;

use crate::look::*;

pub const LOOKS: LookTable = &[(&statue::STONE, STONE), (&statue::CRACKED, CRACKED)];

const BOULDER: FlatPath = fill(Paint::Block, "M-5-9.5h10l4.5 4.5v10l-4.5 4.5h-10l-4.5-4.5v-10z");

const STONE: Look = Look {
    class: "stone",
    paths: &[BOULDER, translucent(Paint::Board, "M9.5-5v10l-4.5 4.5h-10l-4.5-4.5 12 0 2.5-2.5z")],
    shape: &[
        solid(Paint::Block, [0, 28, 0], [44, 28, 44], 20),
        solid(Paint::Block, [0, 58, 0], [8, 10, 22], 7),
    ],
    ..Look::UNSEEN
};

const CRACKED: Look = Look {
    class: "stone cracked",
    paths: &[BOULDER, stroke(Paint::Board, 2, "M1-10-3-3 3 1-1 10M-3-3-10-1M3 1 10-2")],
    shape: &[
        solid(Paint::Block, [-24, 20, -22], [20, 20, 21], 8),
        solid(Paint::Block, [24, 14, -24], [19, 14, 19], 8),
        solid(Paint::Block, [-23, 12, 25], [20, 12, 18], 8),
        solid(Paint::Block, [23, 18, 22], [21, 18, 21], 8),
    ],
    ..STONE
};
