//! The looks of what belongs to no twist: blocks, a level's exits and a match's closing edges.

use crate::look::*;

pub const LOOKS: LookTable = &[
    (&engine::BLOCK, BLOCK),
    (&engine::level::EXIT, EXIT),
    (&engine::level::SHUT_EXIT, SHUT_EXIT),
    (&engine::EDGE, EDGE),
    (&engine::WARNING, WARNING),
];

const DOORWAY: &str = "M-7.5 9.5V-2a7.5 7.5 0 0 1 15 0V9.5z";
const FRAME: FlatPath = stroke(Paint::Steel, 2, "M-10 9.5h20M-8 9V-2a8 8 0 0 1 16 0V9");

const POST: RoundedBox = solid(Paint::Steel, [43, 42, 0], [8, 44, 12], 5);
const HAUNCH: RoundedBox = solid(Paint::Steel, [31, 98, 0], [12, 8, 25], 5).angled(-45, 90);
const LINTEL: RoundedBox = solid(Paint::Steel, [0, 113, 0], [21, 8, 12], 5);

const BLOCK: Look = Look {
    class: "block",
    paths: &[
        translucent(Paint::Block, "M-10-10h20v20h-20z"),
        stroke(Paint::Block, 3, "M-8-8h16v16h-16z"),
    ],
    shape: &[solid(Paint::Block, [0, 24, 0], [47, 28, 47], 7)],
    ..Look::UNSEEN
};

/// The door stands open, and light comes through.
const EXIT: Look = Look {
    class: "exit",
    paths: &[
        translucent(Paint::Bonus, "M-7.5 9.5h15l4 5h-23z"),
        fill(Paint::Bonus, DOORWAY),
        translucent(Paint::White, "M-4 9.5V-2a4 4 0 0 1 8 0V9.5z"),
        FRAME,
        fill(Paint::Wood, "M-8 9V-3q0-3-5.5-5V12z"),
        stroke(Paint::Board, 2, "M0 6V-2m-3 3 3-3 3 3"),
    ],
    shape: &[
        flat(Material::Ring, Paint::Bonus, 52),
        POST,
        POST.mirrored(),
        HAUNCH,
        HAUNCH.mirrored(),
        LINTEL,
        solid(Paint::Wood, [-58, 46, 28], [4, 44, 28], 3).angled(0, -30),
        glass(Paint::Bonus, [0, 54, 0], [36, 54, 4], 4),
        glass(Paint::Bonus, [0, 54, 0], [34, 52, 8], 8),
    ],
    ..Look::UNSEEN
};

const SHUT_EXIT: Look = Look {
    class: "exit shut",
    label_paint: Paint::Steel,
    has_corner_label: true,
    paths: &[
        fill(Paint::Wood, DOORWAY),
        translucent(Paint::Night, "M-3-9h1V9h-1zM2-9h1V9H2z"),
        FRAME,
        stroke(Paint::Steel, 2, "M5.5 3h0"),
    ],
    shape: &[
        POST,
        POST.mirrored(),
        HAUNCH,
        HAUNCH.mirrored(),
        LINTEL,
        solid(Paint::Wood, [0, 44, 0], [37, 44, 5], 2),
        solid(Paint::Wood, [0, 92, 0], [27, 15, 5], 4),
        ball(Paint::Bonus, [24, 44, 7], 7),
    ],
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
