//! The looks of what belongs to no twist: blocks, a level's exits and a match's closing edges.

use crate::look::*;

pub const LOOKS: LookTable = &[
    (&engine::BLOCK, BLOCK),
    (&engine::level::EXIT, EXIT),
    (&engine::level::SHUT_EXIT, SHUT_EXIT),
    (&engine::EDGE, EDGE),
    (&engine::WARNING, WARNING),
];

const ARCH: &str = "M-8 9V-1a8 8 0 0 1 16 0V9z";

const BLOCK: Look = Look {
    class: "block",
    paths: &[
        translucent(Paint::Block, "M-10-10h20v20h-20z"),
        stroke(Paint::Block, 3, "M-8-8h16v16h-16z"),
    ],
    shape: &[solid(Paint::Block, [0, 24, 0], [47, 28, 47], 7)],
    ..Look::UNSEEN
};

const EXIT: Look = Look {
    class: "exit",
    paths: &[
        translucent(Paint::Bonus, ARCH),
        stroke(Paint::Bonus, 2, ARCH),
        fill(Paint::Bonus, "M-3-3 4 2-3 7z"),
    ],
    shape: &[
        flat(Material::Ring, Paint::Bonus, 48),
        glass(Paint::Bonus, [0, 56, 0], [34, 56, 34], 30),
        solid(Paint::Bonus, [0, 116, 0], [14, 8, 14], 8),
    ],
    ..Look::UNSEEN
};

const SHUT_EXIT: Look = Look {
    class: "exit shut",
    label_paint: Paint::Steel,
    paths: &[stroke(Paint::Steel, 2, ARCH)],
    shape: &[flat(Material::Ring, Paint::Steel, 48)],
    ..Look::UNSEEN
};

const EDGE: Look = Look {
    class: "edge",
    paths: &[fill(Paint::Block, "M-10.3-10.3h20.6v20.6h-20.6z")],
    shape: &[solid(Paint::Block, [0, 24, 0], [50, 28, 50], 3)],
    ..Look::UNSEEN
};

const WARNING: Look = Look {
    class: "closing",
    paths: &[
        translucent(Paint::Danger, "M-10-10h20v20h-20z"),
        stroke(Paint::Danger, 2, "M-9-1-1-9M-7 7 7-7M1 9 9 1"),
    ],
    shape: &[solid(Paint::Danger, [0, 1, 0], [40, 3, 40], 3)],
    ..Look::UNSEEN
};
