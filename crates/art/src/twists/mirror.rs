use engine::twists::mirror;

use crate::look::*;

pub const LOOKS: LookTable = &[(&mirror::PIVOT, PIVOT), (&mirror::CREST, CREST)];

const PIVOT: Look = Look {
    class: "pivot",
    paths: &[
        fill(Paint::Portal, "M0-10 10 0 0 10-10 0z"),
        stroke(Paint::Board, 2, "M-4 1 1-4M-1 4 4-1"),
    ],
    shape: &[
        solid(Paint::Portal, [0, 8, 0], [42, 8, 42], 8),
        solid(Paint::Portal, [0, 50, 0], [16, 46, 16], 6),
    ],
    ..Look::UNSEEN
};

/// The crest tells the mirror image from the player's own snake, even with no colour.
const CREST: Look = Look {
    paths: &[stroke(Paint::Portal, 2, "M0-14 14 0 0 14-14 0z")],
    shape: &[solid(Paint::Portal, [0, 100, 6], [13, 20, 13], 4)],
    ..Look::UNSEEN
};
