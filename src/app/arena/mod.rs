//! The 3D view, drawn with WebGL2. `art::scene` lays out what it shows, and only `view.rs` and
//! `camera_buttons.rs` know Leptos.

mod animator;
mod camera_buttons;
mod controls;
mod renderer;
mod scene;
mod view;

pub use view::Arena;
