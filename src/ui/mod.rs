//! The Leptos components. [`snake_board`] is the place to start reading.

mod app;
mod arena;
mod board;
mod caption;
mod controls;
mod devices;
mod ending;
mod help;
mod pad;
mod root;
mod scene;
mod scores;
mod screens;
mod snake_board;
mod toolbar;
mod widgets;
mod words;

pub use root::{DragonSnake, mount_page};
