use engine::twists::mines;

use crate::look::*;

pub const LOOKS: LookTable = &[
    (&mines::MINE, MINE),
    (&mines::LIT, LIT),
    (&mines::BURSTING, BURSTING),
    (&mines::FLASH, FLASH),
];

const FIELD: &str = "M-29-29h58v58h-58z";
const CORNERS: &str = "M-28-21v-7h7M21-28h7v7M28 21v7h-7M-21 28h-7v-7";
const HORNS: &str = "M-9 0H9M0-9V9M-6-6 6 6M6-6-6 6";
const SHELL: &str = "M0 0h0";

/// A mine's boxes are described at half size, so that the edge of its field fits in an `i8`.
const fn body(paint: Paint) -> [RoundedBox; 5] {
    [
        RoundedBox { radius: 6, ..flat(Material::Ring, paint, 73) },
        ball(paint, [0, 15, 0], 16),
        solid(paint, [0, 15, 0], [24, 3, 3], 3),
        solid(paint, [0, 15, 0], [3, 3, 24], 3),
        solid(Paint::Danger, [0, 30, 0], [4, 8, 4], 4),
    ]
}

const MINE: Look = Look {
    class: "mine",
    paths: &[
        stroke(Paint::Block, 1, CORNERS),
        stroke(Paint::Steel, 2, HORNS),
        stroke(Paint::Steel, 13, SHELL),
        stroke(Paint::Danger, 5, SHELL),
    ],
    shape: &body(Paint::Block),
    scale: 2,
    ..Look::UNSEEN
};

const LIT: Look = Look {
    class: "mine lit",
    label_paint: Paint::Flame,
    paths: &[
        translucent(Paint::Danger, FIELD),
        stroke(Paint::Danger, 1, FIELD),
        stroke(Paint::Danger, 2, HORNS),
        stroke(Paint::Danger, 15, SHELL),
    ],
    shape: &body(Paint::Danger),
    ..MINE
};

const BURSTING: Look = Look {
    paths: &[
        translucent(Paint::Danger, FIELD),
        translucent(Paint::Danger, FIELD),
        stroke(Paint::Danger, 3, FIELD),
        stroke(Paint::Danger, 2, HORNS),
        stroke(Paint::Danger, 15, SHELL),
    ],
    ..LIT
};

const FLASH: Look = Look {
    class: "flash",
    paths: &[
        fill(
            Paint::Flame,
            "M0-28 6-12 22-22 13-5 29 0 13 6 22 22 5 13 0 28-6 13-22 22-13 5-29 0-13-6-22-22-5-13z",
        ),
        stroke(Paint::Bonus, 16, SHELL),
    ],
    shape: &[glass(Paint::Flame, [0, 10, 0], [66; 3], 66), ball(Paint::Bonus, [0, 10, 0], 26)],
    scale: 2,
    ..Look::UNSEEN
};
