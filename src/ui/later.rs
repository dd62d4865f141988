//! The parts of the game that the board can do without at first.
//!
//! With the `split` feature, all that only [`parts`] leads to is a second wasm module, which is
//! fetched as soon as the board is up. Without it, they are there from the start.

use leptos::prelude::*;

use super::app::App;
use super::arena::{Arena, CellPicker};
use super::dialogs::HelpSheet;
use super::screens::Screens;
use super::widgets::Button;
use crate::play::{LATE, Late};

pub struct Parts {
    pub screens: fn() -> AnyView,
    pub help: fn() -> AnyView,
    pub arena: fn(CellPicker) -> AnyView,
    pub play: &'static Late,
}

fn parts() -> &'static Parts {
    &Parts {
        screens: || view! { <Screens /> }.into_any(),
        help: || view! { <HelpSheet /> }.into_any(),
        arena: |picker| view! { <Arena picker /> }.into_any(),
        play: LATE,
    }
}

/// How far they have got.
#[derive(Clone, Copy)]
pub struct Later {
    parts: RwSignal<Option<&'static Parts>>,
    has_failed: RwSignal<bool>,
}

impl Later {
    pub fn new() -> Self {
        let later = Self { parts: RwSignal::new(None), has_failed: RwSignal::new(false) };
        later.fetch();
        later
    }

    pub fn get(self) -> Option<&'static Parts> {
        self.parts.get()
    }

    pub fn get_untracked(self) -> Option<&'static Parts> {
        self.parts.try_get_untracked().flatten()
    }

    #[cfg(not(feature = "split"))]
    fn fetch(self) {
        self.parts.set(Some(parts()));
    }

    #[cfg(feature = "split")]
    fn fetch(self) {
        use leptos::wasm_split::{SplitLoaderError, wasm_split};

        // Leptos's `#[lazy]` is this without `fallible`, and traps when a fetch fails.
        #[wasm_split(later, fallible, wasm_split_path = ::leptos::wasm_split)]
        fn fetch_parts() -> Result<&'static Parts, SplitLoaderError> {
            Ok(parts())
        }

        self.has_failed.set(false);
        leptos::task::spawn_local(async move {
            let parts = fetch_parts().await.ok();
            self.has_failed.set(parts.is_none());
            self.parts.set(parts);
        });
    }
}

/// Says so while the parts have failed to arrive.
#[component]
pub fn Shortfall() -> impl IntoView {
    let later = App::get().later;
    view! {
        <Show when=move || later.has_failed.get()>
            <div class="notices">
                <p role="alert">
                    "The menu, rivals and 3D could not be loaded. You can play on, or reload: your game is kept."
                </p>
                <Button label="Retry" on_press=Callback::new(move |()| later.fetch()) />
            </div>
        </Show>
    }
}
