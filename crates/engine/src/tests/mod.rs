mod crowds;
mod demos;
mod endings;
mod levels;
mod mazes;
mod properties;
mod registry;
mod starts;
mod steps;
mod twist_pairs;

pub(super) use properties::assert_consistent;
