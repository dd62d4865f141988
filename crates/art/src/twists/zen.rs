use engine::twists::zen;

use crate::look::*;

pub const LOOKS: LookTable = &[(&zen::HALO, HALO)];

const HALO: Look = Look {
    paths: &[stroke(Paint::Bonus, 1, "M0-14a14 14 0 1 0 .1 0")],
    shape: &[glass(Paint::Bonus, [0, 108, 6], [34, 4, 34], 4)],
    ..Look::UNSEEN
};
