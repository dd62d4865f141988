//! Watching a replay, and being challenged by one.

pub mod challenge;
pub mod controls;
pub mod progress;
