//! The game as a page of its own.

#[cfg(target_arch = "wasm32")]
fn main() {
    dragon_snake::mount_page();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Dragon Snake runs in a browser. Start it with scripts/serve.");
}
