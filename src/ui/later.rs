//! What Classic can do without at first.
//!
//! With the `split` feature, all that only [`entrance`] leads to is a second wasm module, which is
//! fetched as soon as the board is up. Without it, everything is there from the start.

use leptos::prelude::*;

use super::app::App;
use super::arena::Arena;
use super::briefing::Briefing;
use super::dialogs::HelpSheet;
use super::level::{LevelControls, LevelDialog};
use super::screens::Screens;
use super::versus::{MatchDialog, NameTags, RoundOverlay};
use super::widgets::Button;
use crate::play::{LATE, Late};

/// The components that the rest of the page reaches only through [`Later`]. None of them takes
/// room from the board, which would jump when it arrived.
#[derive(Clone, Copy)]
pub enum LateView {
    Arena,
    Briefing,
    HelpSheet,
    LevelControls,
    LevelDialog,
    MatchDialog,
    NameTags,
    RoundOverlay,
    Screens,
}

/// The way into the second module.
pub struct Entrance {
    render: fn(LateView) -> AnyView,
    pub play: &'static Late,
}

fn entrance() -> &'static Entrance {
    &Entrance { render, play: LATE }
}

fn render(view: LateView) -> AnyView {
    match view {
        LateView::Arena => view! { <Arena /> }.into_any(),
        LateView::Briefing => view! { <Briefing /> }.into_any(),
        LateView::HelpSheet => view! { <HelpSheet /> }.into_any(),
        LateView::LevelControls => view! { <LevelControls /> }.into_any(),
        LateView::LevelDialog => view! { <LevelDialog /> }.into_any(),
        LateView::MatchDialog => view! { <MatchDialog /> }.into_any(),
        LateView::NameTags => view! { <NameTags /> }.into_any(),
        LateView::RoundOverlay => view! { <RoundOverlay /> }.into_any(),
        LateView::Screens => view! { <Screens /> }.into_any(),
    }
}

/// Shows `view` as soon as it has arrived.
#[component]
pub fn Later(view: LateView) -> impl IntoView {
    let module = App::get().late_module;
    move || module.entrance().map(|entrance| untrack(|| (entrance.render)(view)))
}

/// How far the second module has got.
#[derive(Clone, Copy)]
pub struct LateModule {
    entrance: RwSignal<Option<&'static Entrance>>,
    has_failed: RwSignal<bool>,
}

impl LateModule {
    pub fn new() -> Self {
        let module = Self { entrance: RwSignal::new(None), has_failed: RwSignal::new(false) };
        module.fetch();
        module
    }

    /// Once it is here it never changes, so only a reader that has to wait is subscribed.
    pub fn entrance(self) -> Option<&'static Entrance> {
        self.entrance_untracked().or_else(|| self.entrance.get())
    }

    pub fn entrance_untracked(self) -> Option<&'static Entrance> {
        self.entrance.try_get_untracked().flatten()
    }

    pub fn has_arrived(self) -> bool {
        self.entrance().is_some()
    }

    #[cfg(not(feature = "split"))]
    fn fetch(self) {
        self.entrance.set(Some(entrance()));
    }

    #[cfg(feature = "split")]
    fn fetch(self) {
        use leptos::wasm_split::{SplitLoaderError, wasm_split};

        // Leptos's `#[lazy]` is this without `fallible`, and traps when a fetch fails.
        #[wasm_split(later, fallible, wasm_split_path = ::leptos::wasm_split)]
        fn fetch_entrance() -> Result<&'static Entrance, SplitLoaderError> {
            Ok(entrance())
        }

        self.has_failed.set(false);
        leptos::task::spawn_local(async move {
            let entrance = fetch_entrance().await.ok();
            self.has_failed.set(entrance.is_none());
            self.entrance.set(entrance);
        });
    }
}

/// Offers a retry while the second module has failed to arrive.
#[component]
pub fn LoadFailure() -> impl IntoView {
    let module = App::get().late_module;
    view! {
        <Show when=move || module.has_failed.get()>
            <div class="notices">
                <p role="alert">
                    "Part of the game could not be loaded. You can play on, or reload: your game is kept."
                </p>
                <Button label="Retry" on_press=Callback::new(move |()| module.fetch()) />
            </div>
        </Show>
    }
}
