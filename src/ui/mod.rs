//! The Leptos components. [`snake_board`] is the place to start reading.

mod address_bar;
mod app;
mod arena;
mod board;
mod briefing;
mod caption;
mod challenge;
mod controls;
mod daily;
mod devices;
mod dialogs;
mod feedback;
mod later;
mod lead_in;
mod level;
mod lifetime;
mod notices;
mod pad;
mod root;
mod scene;
mod scores;
mod screens;
mod sharing;
mod snake_board;
mod styles;
mod toolbar;
mod versus;
mod widgets;
mod words;

pub use root::{DragonSnake, mount_page};
