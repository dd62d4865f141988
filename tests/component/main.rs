//! The `DragonSnake` component in a real browser.

#![cfg(target_arch = "wasm32")]

mod clock;
mod ending;
mod intervals;
mod keys;
mod page;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
