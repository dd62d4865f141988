//! The gallery, with a tile for each twist to play it or to mix it with others.

mod demo_loop;
mod mix_bar;
mod screen;

pub use screen::TwistsScreen;
