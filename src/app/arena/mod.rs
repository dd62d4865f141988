//! The 3D view, drawn with WebGL2. `art::scene` lays out what it shows, and only `view.rs` knows
//! Leptos.

mod animator;
mod controls;
mod renderer;
mod scene;
mod view;

pub use view::Arena;
