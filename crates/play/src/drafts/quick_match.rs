use engine::{Mode, Rules, Seats};

use crate::source::Source;

/// A match for these seats by these rules. Several players cannot go step by step, so they get the
/// mode's own speed, and keep every other rule.
pub fn quick_match(rules: Rules, seats: Seats) -> Option<Source> {
    let mut timed = *rules;
    timed.speed = Mode::Versus.setup().speed;
    Source::seated(rules, seats).or_else(|_| Source::seated(Rules::new(timed)?, seats)).ok()
}
