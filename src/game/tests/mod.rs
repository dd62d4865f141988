mod demos;
mod levels;
mod mazes;
mod meetings;
mod properties;
mod starts;
mod steps;

pub(super) use properties::assert_consistent;
