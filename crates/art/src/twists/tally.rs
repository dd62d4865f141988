use engine::twists::tally;

use crate::look::*;

pub const LOOKS: LookTable = &[(&tally::NUMBER, NUMBER)];

const NUMBER: Look = Look { label_paint: Paint::Bonus, ..Look::UNSEEN };
