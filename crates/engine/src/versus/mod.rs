//! Several seats on one board: their collisions, the rounds, and the match that those make.

pub(crate) mod closing;
mod collisions;
mod hooks;
mod matches;
mod rounds;
mod sparing;
mod spawns;
mod standings;

#[cfg(test)]
mod tests;

pub use closing::{EDGE, WARNING};
pub use collisions::Elimination;
pub(crate) use hooks::VersusHooks;
pub use matches::Match;
pub(crate) use standings::Standings;
pub use standings::{ROUNDS_TO_WIN, RoundResult};
