use engine::twists::keys;

use crate::look::*;

pub const LOOKS: LookTable = &[
    (&keys::LOCK, Look { variants: &LOCKS, ..LOCKS[0] }),
    (&keys::KEY, Look { variants: &KEYS, ..KEYS[0] }),
];

/// Declares a lock and a key for each colour and emblem. The emblem is the hole in both, so that
/// they match with no colour too. Its path starts from its middle, and it has two boxes.
macro_rules! pairs {
    ($(($paint:expr, $path:literal, $boxes:expr)),* $(,)?) => {
        const LOCKS: [Look; 6] = [$(Look {
            class: "lock",
            paths: &[
                stroke(Paint::Steel, 3, "M-5-3v-1.5a5 4.5 0 0 1 10 0v1.5"),
                stroke($paint, 3, "M-7.5-2h15v10.5h-15z"),
                fill($paint, "M-8-2H8V9H-8z"),
                fill(Paint::Board, concat!("M0 3.2", $path)),
            ],
            shape: &lock($paint, $boxes),
            ..Look::UNSEEN
        }),*];
        const KEYS: [Look; 6] = [$(Look {
            class: "key",
            paths: &[
                stroke($paint, 3, "M-1-1 8.5 8.5M7 7l2.5-2.5M3.5 3.5 5.5 1.5"),
                stroke($paint, 5, concat!("M-3.5-3.5", $path)),
                fill(Paint::Board, concat!("M-3.5-3.5", $path)),
            ],
            shape: &key($paint, $boxes),
            ..Look::UNSEEN
        }),*];
    };
}

pairs![
    (Paint::Bonus, "m0-3.8a3.8 3.8 0 1 0 .1 0z", [ball(Paint::Board, [0, -6, 0], 17); 2]),
    (Paint::Route, "m0-4.5 4.5 8h-9z", [bar([20, 17], 180).tapered(95); 2]),
    (Paint::Danger, "m0 4.2c-9-6-2-11 0-6.5 2-4.5 9 .5 0 6.5z", [LOBE, LOBE.mirrored()]),
    (Paint::Portal, "m-3.3-3.3h6.6v6.6h-6.6z", [bar([14; 2], 0); 2]),
    (Paint::Snake, "m-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z", [bar([18, 6], 0), bar([6, 18], 0)]),
    (Paint::Steel, "m0-4.8 3.8 4.8-3.8 4.8-3.8-4.8z", [bar([13; 2], 45); 2]),
];

/// Half of a heart.
const LOBE: RoundedBox = solid(Paint::Board, [6, 0, 0], [10, 9, 19], 9).angled(0, -35);

const fn bar([half_width, half_length]: [i8; 2], yaw: i16) -> RoundedBox {
    solid(Paint::Board, [0; 3], [half_width, 8, half_length], 1).angled(0, yaw)
}

const fn moved(part: RoundedBox, [x, y, z]: [i8; 3]) -> RoundedBox {
    RoundedBox { middle: [part.middle[0] + x, part.middle[1] + y, part.middle[2] + z], ..part }
}

/// A lock lies on its back, so that the camera sees its emblem.
const fn lock(paint: Paint, [one, other]: [RoundedBox; 2]) -> [RoundedBox; 6] {
    let leg = solid(Paint::Steel, [23, 28, -30], [7, 8, 20], 7);
    [
        solid(paint, [0, 24, 15], [45, 24, 32], 10),
        leg,
        leg.mirrored(),
        solid(Paint::Steel, [0, 28, -46], [28, 8, 7], 7),
        moved(one, [0, 45, 15]),
        moved(other, [0, 45, 15]),
    ]
}

const fn key(paint: Paint, [one, other]: [RoundedBox; 2]) -> [RoundedBox; 6] {
    [
        solid(paint, [-24, 20, 0], [27, 13, 27], 13),
        solid(paint, [24, 20, 0], [27, 7, 6], 5),
        solid(paint, [44, 20, 14], [5, 7, 14], 4),
        solid(paint, [27, 20, 11], [5, 7, 11], 4),
        moved(one, [-24, 30, 0]),
        moved(other, [-24, 30, 0]),
    ]
}
