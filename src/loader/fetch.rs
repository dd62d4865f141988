//! Downloads the second module.

use super::second_module::EXPORTS;
use super::state::Loader;

/// Makes a loader, and sets it going.
pub fn start() -> Loader {
    let loader = Loader::new(fetch);
    loader.load();
    loader
}

#[cfg(not(feature = "split"))]
fn fetch(loader: Loader) {
    loader.finish(Some(EXPORTS));
}

#[cfg(feature = "split")]
fn fetch(loader: Loader) {
    use leptos::wasm_split::{SplitLoaderError, wasm_split};

    use super::exports::Exports;

    // Leptos's `#[lazy]` is this without `fallible`, and traps when a fetch fails.
    #[wasm_split(later, fallible, wasm_split_path = ::leptos::wasm_split)]
    fn fetch_exports() -> Result<&'static Exports, SplitLoaderError> {
        Ok(EXPORTS)
    }

    leptos::task::spawn_local(async move { loader.finish(fetch_exports().await.ok()) });
}
