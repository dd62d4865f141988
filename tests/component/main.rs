//! The `DragonSnake` and `SnakeBoard` components in a real browser.

#![cfg(target_arch = "wasm32")]

mod board;
mod clock;
mod ending;
mod intervals;
mod keys;
mod listeners;
mod page;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
