//! Levels: boards that are drawn, each with a goal.
