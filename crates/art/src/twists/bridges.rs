use engine::twists::bridges;

use crate::look::*;

pub const LOOKS: LookTable = &[(&bridges::BRIDGE, BRIDGE)];

const BRIDGE: Look = Look {
    class: "bridge",
    paths: &[
        translucent(Paint::Wood, "M-7-11H7v4h4V7H7v4H-7V7h-4V-7h4z"),
        stroke(Paint::Wood, 3, "M-8-13v5h-5M8-13v5h5M8 13V8h5M-8 13V8h-5"),
        stroke(Paint::Wood, 1, "M-4-3h8M-4 0h8M-4 3h8"),
    ],
    shape: &[
        solid(Paint::Wood, [0, 2, 0], [58, 4, 34], 2),
        solid(Paint::Wood, [0, 2, 0], [34, 4, 58], 2),
        solid(Paint::Wood, [-46, 36, -46], [7, 38, 7], 5),
        solid(Paint::Wood, [46, 36, -46], [7, 38, 7], 5),
        solid(Paint::Wood, [-46, 36, 46], [7, 38, 7], 5),
        solid(Paint::Wood, [46, 36, 46], [7, 38, 7], 5),
    ],
    ..Look::UNSEEN
};
