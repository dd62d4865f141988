use engine::twists::arrows;

use crate::look::*;

pub const LOOKS: LookTable = &[(&arrows::ARROW, ARROW)];

const ARROW: Look = Look {
    class: "arrow",
    paths: &[fill(Paint::Bonus, "M0-8 7 0H2.5V7h-5V0H-7z")],
    shape: &[
        solid(Paint::Bonus, [0, 3, 18], [8, 4, 22], 2),
        solid(Paint::Bonus, [0, 3, -6], [34, 4, 6], 2),
        solid(Paint::Bonus, [0, 3, -17], [24, 4, 6], 2),
        solid(Paint::Bonus, [0, 3, -28], [14, 4, 6], 2),
        solid(Paint::Bonus, [0, 3, -38], [5, 4, 6], 2),
    ],
    ..Look::UNSEEN
};
