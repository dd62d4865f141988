use engine::twists::flying;

use crate::look::*;

pub const LOOKS: LookTable =
    &[(&flying::WINGS, Look { variants: &FLIGHTS, needs_open_apple: true, ..FLIGHTS[0] })];

const WINGS: &str = "M6.5 0C7.5-6 12-7 15.5-6Q15-2.5 13-2 13.5 .5 11 1 10.5 3.5 7 3.5z\
                     M-6.5 0C-7.5-6-12-7-15.5-6Q-15-2.5-13-2-13.5 .5-11 1-10.5 3.5-7 3.5z";

const FEATHER: RoundedBox =
    solid(Paint::White, [54, 66, -10], [13, 13, 32], 13).tapered(50).angled(33, 105);
const LOWER_FEATHER: RoundedBox =
    solid(Paint::White, [50, 52, 6], [12, 12, 25], 12).tapered(45).angled(15, 75);

/// They are in the order of the mark's values.
const FLIGHTS: [Look; 4] = [
    flight(&paths("M-7.5-8.5-13.5-14.5m0 5v-5h5"), &boxes(-1, -1, -135)),
    flight(&paths("M7.5-8.5 13.5-14.5m0 5v-5h-5"), &boxes(1, -1, 135)),
    flight(&paths("M-7.5 7.5-13.5 13.5m0-5v5h5"), &boxes(-1, 1, -45)),
    flight(&paths("M7.5 7.5 13.5 13.5m0-5v5h-5"), &boxes(1, 1, 45)),
];

const fn flight(paths: &'static [FlatPath], shape: Shape) -> Look {
    Look { paths, shape, ..Look::UNSEEN }
}

/// Wings, and an arrow at the corner that the apple flies toward.
const fn paths(arrow: &'static str) -> [FlatPath; 3] {
    [fill(Paint::White, WINGS), stroke(Paint::Ghost, 1, WINGS), stroke(Paint::Bonus, 2, arrow)]
}

/// `x` and `z` are the signs of the arrow's corner, and `yaw` is its angle.
const fn boxes(x: i8, z: i8, yaw: i16) -> [RoundedBox; 6] {
    [
        FEATHER,
        FEATHER.mirrored(),
        LOWER_FEATHER,
        LOWER_FEATHER.mirrored(),
        solid(Paint::Bonus, [34 * x, 5, 34 * z], [6, 4, 18], 2).angled(0, yaw),
        solid(Paint::Bonus, [54 * x, 5, 54 * z], [19, 4, 16], 2).tapered(95).angled(0, yaw),
    ]
}
