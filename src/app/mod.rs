//! The Leptos components round the board, in a folder for each feature.

pub mod arena;
mod custom;
pub mod daily;
pub mod devices;
pub mod editor;
pub mod ending;
mod feats;
pub mod friends;
pub mod game;
pub mod handle;
pub mod home;
pub mod labels;
pub mod level;
mod menu;
pub mod online;
pub mod page;
mod pictures;
mod quest;
mod records;
pub mod replay;
mod screen_focus;
mod settings;
mod sharing;
mod signals;
mod twists;
pub mod versus;
mod wardrobe;
